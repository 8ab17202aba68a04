#pragma once

#include "ui/designer_form.h"
#include "ui/game_entry.h"

namespace arcade {

/// Puts a game together from its rules, its computer player, its view and its Designer form.
template <Game G, BotFor<G> Bot, std::derived_from<GameView> View, typename OptionsForm>
class EntryFor : public GameEntry
{
public:
    const GameInfo &info() const override { return G::info(); }
    Match start(const Setup &setup) const override { return Match::start<G, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget *parent) const override
    {
        return new DesignerForm<OptionsForm>(parent);
    }
};

} // namespace arcade
