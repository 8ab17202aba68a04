#pragma once

#include "ui/canvas/game_view.h"

namespace arcade {

/// The short answers to events, for all games. An effect is only its event and an age, so it
/// stands still in a pause and needs no updating.
class Effects
{
public:
    void start(const Events &events, Ticks now);
    void draw(Layer &layer, const Shot &shot) const;

private:
    struct Effect
    {
        Event event;
        Ticks start;
    };

    QList<Effect> m_effects;
};

} // namespace arcade
