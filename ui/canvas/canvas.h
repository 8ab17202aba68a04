#pragma once

#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"
#include "ui/canvas/surface.h"

#include <QWidget>

namespace arcade {

/// Shows a match on either surface, and reports the pointer in field units.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(QWidget *parent = nullptr);

    Renderer renderer() const { return m_renderer; }
    /// OpenGL must be available if it is asked for.
    void setRenderer(Renderer renderer);

    void setStage(std::unique_ptr<Stage> stage);
    Stage &stage() { return *m_stage; }
    const Scene &scene() const { return m_compositor.scene(); }

    void present(const Frame &frame);
    /// While held, a pointer that leaves is put back.
    void holdPointer(bool holds) { m_holdsPointer = holds; }

Q_SIGNALS:
    /// The picture no longer suits the widget. Answer with present().
    void frameNeeded();
    void pointerMoved(arcade::Vec2 place);
    void buttonPressed(const arcade::Key &button);
    void buttonReleased(const arcade::Key &button);

protected:
    bool event(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    Compositor m_compositor;
    std::unique_ptr<Stage> m_stage;
    Renderer m_renderer = Renderer::Raster;
    QWidget *m_surface;
    bool m_holdsPointer = false;
};

} // namespace arcade
