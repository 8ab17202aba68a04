// The floor for the probe's figures: a Qt window that only moves eight balls.

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace {

class BareWindow final : public QWidget
{
public:
    BareWindow()
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        resize(1280, 720);
        startTimer(std::chrono::milliseconds(16), Qt::PreciseTimer);
    }

protected:
    void timerEvent(QTimerEvent * /*event*/) override
    {
        for (int ball = 0; ball < ballCount; ++ball)
            update(areaOf(ball, m_frame).united(areaOf(ball, m_frame + 1)).adjusted(-1, -1, 1, 1));
        ++m_frame;
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (int ball = 0; ball < ballCount; ++ball) {
            painter.setBrush(QColor::fromHsv(360 * ball / ballCount, 200, 255));
            painter.drawEllipse(areaOf(ball, m_frame));
        }
    }

private:
    static constexpr int ballCount = 8;

    static QRect areaOf(int ball, int frame)
    {
        constexpr int span = 1200;
        const int x = std::abs((frame * (2 + ball)) % (2 * span) - span);
        return {x, 40 + 80 * ball, 24, 24};
    }

    int m_frame = 0;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    BareWindow window;
    window.show();
    return QApplication::exec();
}
