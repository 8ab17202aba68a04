#pragma once

#include "ui/keys/key.h"

#include <QWidget>

namespace arcade {

class Canvas;
class EndOverlay;
class Overlay;
class PauseOverlay;

/// The canvas, with at most one overlay on top.
class PlayScreen : public QWidget
{
    Q_OBJECT

public:
    explicit PlayScreen(QWidget *parent = nullptr);

    Canvas &canvas() const { return *m_canvas; }
    PauseOverlay &pauseOverlay() const { return *m_pauseOverlay; }
    EndOverlay &endOverlay() const { return *m_endOverlay; }

    /// Null uncovers the canvas. Whatever is on top gets the keyboard.
    void showOverlay(Overlay *overlay);

Q_SIGNALS:
    /// A key that the overlay on top has no use for.
    void keyPassedOn(const arcade::Key &key);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    Canvas *m_canvas;
    PauseOverlay *m_pauseOverlay;
    EndOverlay *m_endOverlay;
};

} // namespace arcade
