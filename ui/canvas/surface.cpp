#include "ui/canvas/surface.h"

#include "ui/canvas/compositor.h"

#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPaintEvent>
#include <QPainter>

namespace arcade {
namespace {

class RasterSurface final : public QWidget
{
public:
    RasterSurface(const Compositor &compositor, QWidget *parent)
        : QWidget(parent), m_compositor(compositor)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        m_compositor.paint(painter, event->region());
    }

private:
    const Compositor &m_compositor;
};

class OpenGlSurface final : public QOpenGLWidget
{
public:
    OpenGlSurface(const Compositor &compositor, QWidget *parent)
        : QOpenGLWidget(parent), m_compositor(compositor)
    {
        QSurfaceFormat smooth = format();
        smooth.setSamples(4); // QPainter has no other antialiasing on OpenGL.
        setFormat(smooth);
    }

protected:
    void paintGL() override
    {
        QPainter painter(this);
        m_compositor.paint(painter, rect());
    }

private:
    const Compositor &m_compositor;
};

} // namespace

bool isOpenGlAvailable()
{
    static const bool available = QOpenGLContext().create();
    return available;
}

QWidget *createSurface(Renderer renderer, const Compositor &compositor, QWidget *parent)
{
    QWidget *surface = nullptr;
    if (renderer == Renderer::OpenGl)
        surface = new OpenGlSurface(compositor, parent);
    else
        surface = new RasterSurface(compositor, parent);
    surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    return surface;
}

} // namespace arcade
