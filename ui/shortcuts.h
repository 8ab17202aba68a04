#pragma once

#include <QKeySequence>

/// The program's shortcuts, for the menus and for Help. Qt's standard keys would leave Quit and
/// Preferences without one on several desktops.
namespace arcade::shortcuts {

inline constexpr QKeyCombination newMatch = Qt::CTRL | Qt::Key_N;
inline constexpr QKeyCombination leave = Qt::CTRL | Qt::Key_W;
inline constexpr QKeyCombination open = Qt::CTRL | Qt::Key_O;
inline constexpr QKeyCombination levels = Qt::CTRL | Qt::Key_L;
inline constexpr QKeyCombination editor = Qt::CTRL | Qt::Key_E;
inline constexpr QKeyCombination results = Qt::CTRL | Qt::Key_R;
inline constexpr QKeyCombination settings = Qt::CTRL | Qt::Key_Comma;
inline constexpr QKeyCombination mute = Qt::CTRL | Qt::Key_M;
inline constexpr QKeyCombination quit = Qt::CTRL | Qt::Key_Q;
inline constexpr QKeyCombination help = Qt::Key_F1;
inline constexpr QKeyCombination fullScreen = Qt::Key_F11;

} // namespace arcade::shortcuts
