#include "ui/keys/key.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace arcade {

struct Key::Place
{
    const char *name;
    /// From Linux's input-event-codes.h.
    quint32 kernelCode;
    /// What Qt reports for it under the US layout.
    QKeyCombination usKey;
    const char *label;
};

namespace {

constexpr Qt::KeyboardModifier keypad = Qt::KeypadModifier;

/// The kernel numbers the mouse buttons in the order of Qt's bits for them.
constexpr quint32 firstMouseCode = 0x110;

/// Gamepads are not read through the kernel's codes, so all their buttons share one.
constexpr quint32 padCode = 0x130;

constexpr auto places = std::to_array<Key::Place>({
    {"KeyQ", 16, Qt::Key_Q, "Q"},
    {"KeyW", 17, Qt::Key_W, "W"},
    {"KeyE", 18, Qt::Key_E, "E"},
    {"KeyR", 19, Qt::Key_R, "R"},
    {"KeyT", 20, Qt::Key_T, "T"},
    {"KeyY", 21, Qt::Key_Y, "Y"},
    {"KeyU", 22, Qt::Key_U, "U"},
    {"KeyI", 23, Qt::Key_I, "I"},
    {"KeyO", 24, Qt::Key_O, "O"},
    {"KeyP", 25, Qt::Key_P, "P"},
    {"KeyA", 30, Qt::Key_A, "A"},
    {"KeyS", 31, Qt::Key_S, "S"},
    {"KeyD", 32, Qt::Key_D, "D"},
    {"KeyF", 33, Qt::Key_F, "F"},
    {"KeyG", 34, Qt::Key_G, "G"},
    {"KeyH", 35, Qt::Key_H, "H"},
    {"KeyJ", 36, Qt::Key_J, "J"},
    {"KeyK", 37, Qt::Key_K, "K"},
    {"KeyL", 38, Qt::Key_L, "L"},
    {"KeyZ", 44, Qt::Key_Z, "Z"},
    {"KeyX", 45, Qt::Key_X, "X"},
    {"KeyC", 46, Qt::Key_C, "C"},
    {"KeyV", 47, Qt::Key_V, "V"},
    {"KeyB", 48, Qt::Key_B, "B"},
    {"KeyN", 49, Qt::Key_N, "N"},
    {"KeyM", 50, Qt::Key_M, "M"},
    {"Digit1", 2, Qt::Key_1, "1"},
    {"Digit2", 3, Qt::Key_2, "2"},
    {"Digit3", 4, Qt::Key_3, "3"},
    {"Digit4", 5, Qt::Key_4, "4"},
    {"Digit5", 6, Qt::Key_5, "5"},
    {"Digit6", 7, Qt::Key_6, "6"},
    {"Digit7", 8, Qt::Key_7, "7"},
    {"Digit8", 9, Qt::Key_8, "8"},
    {"Digit9", 10, Qt::Key_9, "9"},
    {"Digit0", 11, Qt::Key_0, "0"},
    {"Minus", 12, Qt::Key_Minus, "-"},
    {"Equal", 13, Qt::Key_Equal, "="},
    {"BracketLeft", 26, Qt::Key_BracketLeft, "["},
    {"BracketRight", 27, Qt::Key_BracketRight, "]"},
    {"Semicolon", 39, Qt::Key_Semicolon, ";"},
    {"Quote", 40, Qt::Key_Apostrophe, "'"},
    {"Backquote", 41, Qt::Key_QuoteLeft, "`"},
    {"Backslash", 43, Qt::Key_Backslash, "\\"},
    {"Comma", 51, Qt::Key_Comma, ","},
    {"Period", 52, Qt::Key_Period, "."},
    {"Slash", 53, Qt::Key_Slash, "/"},
    {"IntlBackslash", 86, Qt::Key_Less, "<"},
    {"Escape", 1, Qt::Key_Escape, "Esc"},
    {"Tab", 15, Qt::Key_Tab, "Tab"},
    {"Enter", 28, Qt::Key_Return, QT_TRANSLATE_NOOP("arcade::Key", "Enter")},
    {"Backspace", 14, Qt::Key_Backspace, QT_TRANSLATE_NOOP("arcade::Key", "Backspace")},
    {"CapsLock", 58, Qt::Key_CapsLock, QT_TRANSLATE_NOOP("arcade::Key", "Caps Lock")},
    {"Insert", 110, Qt::Key_Insert, QT_TRANSLATE_NOOP("arcade::Key", "Insert")},
    {"Delete", 111, Qt::Key_Delete, QT_TRANSLATE_NOOP("arcade::Key", "Delete")},
    {"Home", 102, Qt::Key_Home, QT_TRANSLATE_NOOP("arcade::Key", "Home")},
    {"End", 107, Qt::Key_End, QT_TRANSLATE_NOOP("arcade::Key", "End")},
    {"PageUp", 104, Qt::Key_PageUp, QT_TRANSLATE_NOOP("arcade::Key", "Page Up")},
    {"PageDown", 109, Qt::Key_PageDown, QT_TRANSLATE_NOOP("arcade::Key", "Page Down")},
    {"Space", 57, Qt::Key_Space, QT_TRANSLATE_NOOP("arcade::Key", "Space")},
    {"ArrowLeft", 105, Qt::Key_Left, QT_TRANSLATE_NOOP("arcade::Key", "Left arrow")},
    {"ArrowRight", 106, Qt::Key_Right, QT_TRANSLATE_NOOP("arcade::Key", "Right arrow")},
    {"ArrowUp", 103, Qt::Key_Up, QT_TRANSLATE_NOOP("arcade::Key", "Up arrow")},
    {"ArrowDown", 108, Qt::Key_Down, QT_TRANSLATE_NOOP("arcade::Key", "Down arrow")},
    {"ShiftLeft", 42, Qt::Key_Shift, QT_TRANSLATE_NOOP("arcade::Key", "Left Shift")},
    {"ShiftRight", 54, Qt::Key_Shift, QT_TRANSLATE_NOOP("arcade::Key", "Right Shift")},
    {"ControlLeft", 29, Qt::Key_Control, QT_TRANSLATE_NOOP("arcade::Key", "Left Ctrl")},
    {"ControlRight", 97, Qt::Key_Control, QT_TRANSLATE_NOOP("arcade::Key", "Right Ctrl")},
    {"AltLeft", 56, Qt::Key_Alt, QT_TRANSLATE_NOOP("arcade::Key", "Left Alt")},
    {"AltRight", 100, Qt::Key_Alt, QT_TRANSLATE_NOOP("arcade::Key", "Right Alt")},
    {"MetaLeft", 125, Qt::Key_Meta, QT_TRANSLATE_NOOP("arcade::Key", "Left Meta")},
    {"MetaRight", 126, Qt::Key_Meta, QT_TRANSLATE_NOOP("arcade::Key", "Right Meta")},
    {"F1", 59, Qt::Key_F1, "F1"},
    {"F2", 60, Qt::Key_F2, "F2"},
    {"F3", 61, Qt::Key_F3, "F3"},
    {"F4", 62, Qt::Key_F4, "F4"},
    {"F5", 63, Qt::Key_F5, "F5"},
    {"F6", 64, Qt::Key_F6, "F6"},
    {"F7", 65, Qt::Key_F7, "F7"},
    {"F8", 66, Qt::Key_F8, "F8"},
    {"F9", 67, Qt::Key_F9, "F9"},
    {"F10", 68, Qt::Key_F10, "F10"},
    {"F11", 87, Qt::Key_F11, "F11"},
    {"F12", 88, Qt::Key_F12, "F12"},
    {"Numpad0", 82, keypad | Qt::Key_0, "0"},
    {"Numpad1", 79, keypad | Qt::Key_1, "1"},
    {"Numpad2", 80, keypad | Qt::Key_2, "2"},
    {"Numpad3", 81, keypad | Qt::Key_3, "3"},
    {"Numpad4", 75, keypad | Qt::Key_4, "4"},
    {"Numpad5", 76, keypad | Qt::Key_5, "5"},
    {"Numpad6", 77, keypad | Qt::Key_6, "6"},
    {"Numpad7", 71, keypad | Qt::Key_7, "7"},
    {"Numpad8", 72, keypad | Qt::Key_8, "8"},
    {"Numpad9", 73, keypad | Qt::Key_9, "9"},
    {"NumpadDivide", 98, keypad | Qt::Key_Slash, "/"},
    {"NumpadMultiply", 55, keypad | Qt::Key_Asterisk, "*"},
    {"NumpadSubtract", 74, keypad | Qt::Key_Minus, "-"},
    {"NumpadAdd", 78, keypad | Qt::Key_Plus, "+"},
    {"NumpadDecimal", 83, keypad | Qt::Key_Period, "."},
    {"NumpadEnter", 96, keypad | Qt::Key_Enter, QT_TRANSLATE_NOOP("arcade::Key", "Enter")},
    {"MouseLeft", firstMouseCode, Qt::Key_unknown,
     QT_TRANSLATE_NOOP("arcade::Key", "Left mouse button")},
    {"MouseRight", firstMouseCode + 1, Qt::Key_unknown,
     QT_TRANSLATE_NOOP("arcade::Key", "Right mouse button")},
    {"MouseMiddle", firstMouseCode + 2, Qt::Key_unknown,
     QT_TRANSLATE_NOOP("arcade::Key", "Middle mouse button")},
    {"PadA", padCode, Qt::Key_unknown, "A"},
    {"PadB", padCode, Qt::Key_unknown, "B"},
    {"PadX", padCode, Qt::Key_unknown, "X"},
    {"PadY", padCode, Qt::Key_unknown, "Y"},
    {"PadLB", padCode, Qt::Key_unknown, "LB"},
    {"PadRB", padCode, Qt::Key_unknown, "RB"},
    {"PadLT", padCode, Qt::Key_unknown, "LT"},
    {"PadRT", padCode, Qt::Key_unknown, "RT"},
    {"PadBack", padCode, Qt::Key_unknown, "Back"},
    {"PadStart", padCode, Qt::Key_unknown, "Start"},
    {"PadLeft", padCode, Qt::Key_Left, QT_TRANSLATE_NOOP("arcade::Key", "Pad left")},
    {"PadRight", padCode, Qt::Key_Right, QT_TRANSLATE_NOOP("arcade::Key", "Pad right")},
    {"PadUp", padCode, Qt::Key_Up, QT_TRANSLATE_NOOP("arcade::Key", "Pad up")},
    {"PadDown", padCode, Qt::Key_Down, QT_TRANSLATE_NOOP("arcade::Key", "Pad down")},
});

template <typename Predicate>
const Key::Place *findPlace(Predicate matches)
{
    const auto *const found = std::ranges::find_if(places, matches);
    return found == places.end() ? nullptr : &*found;
}

const Key::Place *placeOf(const QKeyEvent &event)
{
#ifdef Q_OS_LINUX
    // X11 and Wayland both report the kernel's code plus 8.
    if (const quint32 scanCode = event.nativeScanCode())
        return findPlace(
            [scanCode](const auto &place) { return place.kernelCode + 8 == scanCode; });
#endif
    // Without a scan code that is understood, all there is to go by is the key's meaning.
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_unknown)
        return nullptr;
    const Key::Place *place = findPlace([&](const auto &candidate) {
        return candidate.usKey == QKeyCombination(event.modifiers() & keypad, key);
    });
    return place ? place : findPlace([key](const auto &other) { return other.usKey.key() == key; });
}

Qt::MouseButton buttonAt(const Key::Place &place)
{
    if (place.kernelCode < firstMouseCode || place.kernelCode == padCode)
        return Qt::NoButton;
    return static_cast<Qt::MouseButton>(1U << (place.kernelCode - firstMouseCode));
}

bool isOnKeypad(const Key::Place &place)
{
    return place.usKey.keyboardModifiers().testFlag(keypad);
}

} // namespace

Key::Key(QAnyStringView name)
    : m_place(findPlace([name](const Place &place) {
          return QAnyStringView::compare(name, QLatin1String(place.name), Qt::CaseInsensitive) == 0;
      }))
{}

Key Key::of(const QKeyEvent &event)
{
    Key key;
    key.m_place = placeOf(event);
    const auto printed = static_cast<char32_t>(event.key());
    if (key.m_place && !isOnKeypad(*key.m_place) && event.key() != key.m_place->usKey.key()
        && event.modifiers() == Qt::NoModifier && QChar::isPrint(printed))
        key.m_legend = QString::fromUcs4(&printed, 1);
    return key;
}

Key Key::of(Qt::MouseButton button)
{
    Key key;
    key.m_place = findPlace([button](const Place &place) { return buttonAt(place) == button; });
    return key;
}

QString Key::toString() const
{
    return isNull() ? QString() : (QLatin1String(m_place->name) + u' ' + m_legend).trimmed();
}

Key Key::fromString(const QString &text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    Key key(words.value(0));
    key.m_legend = words.value(1);
    return key;
}

QString Key::label() const
{
    if (isNull())
        return {};
    if (isOnKeypad(*m_place))
        return tr("Num %1").arg(tr(m_place->label));
    return m_legend.isEmpty() ? tr(m_place->label) : m_legend;
}

std::optional<QPoint> Key::arrowDirection() const
{
    switch (meaningInUsLayout()) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

Qt::MouseButton Key::mouseButton() const
{
    return isNull() ? Qt::NoButton : buttonAt(*m_place);
}

bool Key::isOnPad() const
{
    return !isNull() && m_place->kernelCode == padCode;
}

Qt::Key Key::meaningInUsLayout() const
{
    return isNull() ? Qt::Key_unknown : m_place->usKey.key();
}

bool Key::pauses() const
{
    return *this == Key("KeyP") || *this == Key("Escape") || *this == Key("PadStart");
}

bool Key::isReserved() const
{
    constexpr std::array names{"Enter", "NumpadEnter", "F1", "F11"};
    return pauses()
           || std::ranges::any_of(names, [this](const char *name) { return *this == Key(name); });
}

bool typesNonLatinLetter(const QKeyEvent &event)
{
    const auto character = static_cast<char32_t>(event.key());
    return QChar::isLetter(character) && QChar::script(character) != QChar::Script_Latin;
}

} // namespace arcade
