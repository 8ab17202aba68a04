#pragma once

#include "ui/play/overlay.h"

namespace arcade {

class PauseOverlay final : public Overlay
{
    Q_OBJECT

public:
    explicit PauseOverlay(QWidget *parent);

Q_SIGNALS:
    void resumeRequested();

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    FlatButton *m_resume;
    FlatButton *m_restart;
    FlatButton *m_leave;
};

} // namespace arcade
