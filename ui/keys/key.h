#pragma once

#include <QCoreApplication>
#include <QPoint>
#include <QString>

#include <optional>

class QKeyEvent;

namespace arcade {

struct KeyPlace;

/// A place on the keyboard, whatever layout is active. Places have the names that the W3C's
/// "UI Events KeyboardEvent code Values" gives them, such as KeyA and ShiftLeft. The buttons
/// of the mouse and of a gamepad count as keys too.
class Key
{
    Q_DECLARE_TR_FUNCTIONS(arcade::Key)

public:
    Key() = default;
    /// Null if the name is unknown. Letter case does not matter.
    explicit Key(QAnyStringView name);

    /// Null for a key that has no name here, such as a media key.
    static Key of(const QKeyEvent &event);
    static Key of(Qt::MouseButton button);

    /// The name, then after a space what the key printed when it was chosen, if that is not what
    /// a US keyboard shows there.
    QString toString() const;
    static Key fromString(const QString &text);

    bool isNull() const { return m_place == nullptr; }
    /// What to call it in front of a player.
    QString label() const;
    std::optional<QPoint> arrowDirection() const;
    Qt::MouseButton mouseButton() const;
    bool isOnPad() const;
    Qt::Key meaningInUsLayout() const;

    /// P, Esc and a gamepad's Start.
    bool pauses() const;
    /// Whether it means the same everywhere in the program, so that no game may take it.
    bool isReserved() const;

    bool operator==(const Key &other) const { return m_place == other.m_place; }

private:
    const KeyPlace *m_place = nullptr;
    QString m_legend;
};

bool typesNonLatinLetter(const QKeyEvent &event);

/// A fresh press of either Enter key.
bool isEnterKey(const QKeyEvent &event);

} // namespace arcade
