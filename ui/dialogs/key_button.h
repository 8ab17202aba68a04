#pragma once

#include "ui/keys/key.h"

#include <QPushButton>

namespace arcade {

/// Shows a key. Once clicked, it takes the next key or mouse button as the wish for a new one.
class KeyButton : public QPushButton
{
    Q_OBJECT

public:
    explicit KeyButton(QWidget *parent);

    void setKey(const Key &key);

Q_SIGNALS:
    void keyChosen(const arcade::Key &key);
    void removalRequested();

protected:
    bool event(QEvent *event) override;

private:
    void updateText();
    void take(const QKeyEvent &press);

    Key m_key;
};

} // namespace arcade
