#pragma once

#include "core/engine/ticks.h"

#include <QWidget>

class QLabel;

namespace arcade {

class Canvas;
class FlatButton;
class QuietComboBox;
class TimeSlider;

/// A canvas over the controls of a replay.
class ReplayScreen : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayScreen(QWidget *parent);

    Canvas &canvas() const { return *m_canvas; }
    /// In multiples of real time.
    double speed() const;

    /// Until it is ready, the screen says that it is loading.
    void setTimeline(Ticks length, const std::vector<Ticks> &marks, bool isReady);
    void setPosition(Ticks time, bool isPlaying);

Q_SIGNALS:
    void playToggled();
    void seekRequested(arcade::Ticks time);
    /// By one tick: -1 or 1.
    void stepRequested(int direction);
    void exportRequested();
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void retranslate();

    Canvas *m_canvas;
    FlatButton *m_play;
    FlatButton *m_back;
    FlatButton *m_forward;
    TimeSlider *m_slider;
    QLabel *m_time;
    QuietComboBox *m_speed;
    FlatButton *m_export;
    FlatButton *m_close;
};

} // namespace arcade
