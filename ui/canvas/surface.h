#pragma once

class QWidget;

namespace arcade {

class Compositor;

enum class Renderer { Raster, OpenGl };

/// Whether an OpenGL surface can be shown. Showing one without a context crashes Qt.
bool isOpenGlAvailable();

/// A widget that shows the compositor's picture, and leaves all input to its parent.
QWidget *createSurface(Renderer renderer, const Compositor &compositor, QWidget *parent);

} // namespace arcade
