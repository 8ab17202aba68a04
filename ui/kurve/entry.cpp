#include "ui/kurve/entry.h"

#include "core/kurve/bot.h"
#include "ui/canvas/theme.h"
#include "ui/entry_for.h"
#include "ui/kurve/texts.h"
#include "ui/kurve/view.h"
#include "ui_kurve_options.h"

using namespace Qt::StringLiterals;

namespace arcade::kurve {

class Entry final : public EntryFor<Kurve, Bot, View, Ui::KurveOptions>
{
    Q_DECLARE_TR_FUNCTIONS(arcade::kurve::Entry)

public:
    QString title() const override { return tr("Kurve"); }
    ModeText modeText(std::string_view mode) const override { return Texts::ofMode(mode); }
    HelpText help() const override { return Texts::help(); }

    bool slowsDownTheEnd() const override { return true; }

    Showcase showcase() const override
    {
        return {"party",
                {{"thickness", 150}},
                std::vector<Seat>(5, {Player::Easy}),
                5,
                std::chrono::seconds(11)};
    }

    Controls keyControls() const override
    {
        // Spread over the keyboard, so that there is room for everyone's hands.
        constexpr auto pairs =
            std::to_array<std::pair<const char *, const char *>>({{"ArrowLeft", "ArrowRight"},
                                                                  {"Digit1", "KeyQ"},
                                                                  {"KeyN", "KeyM"},
                                                                  {"KeyX", "KeyC"},
                                                                  {"Digit8", "Digit9"},
                                                                  {"KeyR", "KeyT"},
                                                                  {"KeyK", "KeyL"},
                                                                  {"MouseLeft", "MouseRight"}});
        Controls controls;
        for (int slot = 0; slot < std::ssize(pairs); ++slot) {
            controls << Control::ofSlot(slot, "left", Button::Left, tr("Left"),
                                        Key(pairs[slot].first));
            controls.last().joins = true;
            controls << Control::ofSlot(slot, "right", Button::Right, tr("Right"),
                                        Key(pairs[slot].second));
        }
        return controls << Control{.id = u"proceed"_s,
                                   .label = tr("Skip the wait, or pause"),
                                   .keys = {Key("Space"), {}},
                                   .button = Button::Proceed,
                                   .pausesInPlay = true};
    }

    Controls padControls() const override
    {
        return {Control::ofPad("left", Button::Left, tr("Left"), "PadLeft", "PadLB"),
                Control::ofPad("right", Button::Right, tr("Right"), "PadRight", "PadRB"),
                Control::ofPad("proceed", Button::Proceed, tr("Skip the wait"), "PadA")};
    }

    QString usualName(const Setup &setup, int seat) const override
    {
        // These names tell colours, which in team play are the team's.
        if (teamChoice(setup).count > 0)
            return EntryFor::usualName(setup, seat);
        constexpr std::array names{"Fred",   "Greenle", "Pinkney", "Bluebell",
                                   "Willem", "Greydon", "Goldie",  "Violet"};
        return QLatin1String(names.at(setup.slotOf(seat)));
    }

    QColor seatColour(const Setup &setup, int seat) const override
    {
        const std::vector<int> teams = teamChoice(setup).teams;
        if (teams.empty())
            return theme().seats.at(setup.slotOf(seat));
        const auto &family = theme().teams.at(teams[seat]);
        return family.at(std::count(teams.begin(), teams.begin() + seat, teams[seat])
                         % family.size());
    }

    TeamChoice teamChoice(const Setup &setup) const override
    {
        if (setup.mode != "teams")
            return {};
        return {setup.options.at("teams"), Rules::of(setup).teams};
    }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::kurve
