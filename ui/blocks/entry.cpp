#include "ui/blocks/entry.h"

#include "core/blocks/bot.h"
#include "ui/blocks/key_sets.h"
#include "ui/blocks/texts.h"
#include "ui/blocks/view.h"
#include "ui/entry_for.h"
#include "ui_blocks_options.h"

namespace arcade::blocks {

class Entry final : public EntryFor<Blocks, Bot, View, Ui::BlocksOptions>
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::Entry)

public:
    QString title() const override { return tr("Blocks"); }

    ModeText modeText(std::string_view mode) const override { return Texts::ofMode(mode); }
    HelpText help() const override { return Texts::help(); }
    QList<Statistic> statistics(const Match &match) const override
    {
        return Texts::statistics(match.game<Blocks>());
    }

    Showcase showcase() const override
    {
        return {"versus", {}, {{Player::Normal}, {Player::Easy}}, 2, std::chrono::seconds(30)};
    }

    Controls keyControls() const override { return KeySets::defaults(); }
    Controls padControls() const override { return KeySets::pad(); }
    QStringList keySets() const override { return KeySets::titles(); }
    Controls controlsFor(const Setup &setup, Controls bound) const override
    {
        return KeySets::choose(setup, std::move(bound));
    }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::blocks
