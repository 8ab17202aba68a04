#include "ui/keys/key_places.h"

#include <array>

namespace arcade {

namespace {

constexpr Qt::KeyboardModifier keypad = Qt::KeypadModifier;

/// The kernel numbers the mouse buttons in the order of Qt's bits for them.
constexpr quint32 firstMouseCode = 0x110;

/// Gamepads are not read through the kernel's codes, so all their buttons share one.
constexpr quint32 padCode = 0x130;

constexpr auto places = std::to_array<KeyPlace>({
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

} // namespace

Qt::MouseButton KeyPlace::mouseButton() const
{
    if (kernelCode < firstMouseCode || isOnPad())
        return Qt::NoButton;
    return static_cast<Qt::MouseButton>(1U << (kernelCode - firstMouseCode));
}

bool KeyPlace::isOnPad() const
{
    return kernelCode == padCode;
}

std::span<const KeyPlace> allKeyPlaces()
{
    return places;
}

} // namespace arcade
