#include "ui/kurve/entry.h"

#include "core/kurve/bot.h"
#include "ui/canvas/theme.h"
#include "ui/kurve/view.h"

using namespace Qt::StringLiterals;

namespace arcade::kurve {

class Entry final : public GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::kurve::Entry)

public:
    const GameInfo &info() const override { return Kurve::info(); }
    Match start(const Setup &setup) const override { return Match::start<Kurve, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget * /*parent*/) const override { return nullptr; }

    QString title() const override { return tr("Kurve"); }
    QString tagline() const override
    {
        return tr("Steer, slip through the gaps, be the last one alive.");
    }
    QString modeTitle(std::string_view /*mode*/) const override
    {
        return tr("Classic (Achtung die Kurve)");
    }

    HelpText help() const override
    {
        return {
            tr("Outlive the others. Your curve never stops, and every wall and trail is deadly."),
            {tr("The key that you pressed last steers. Let go of it to go straight."),
             tr("Now and then a trail has a gap that anyone can slip through."),
             tr("A round ends when at most one curve is left.")},
            {tr("Every crash earns each survivor 10 points."),
             tr("A match lasts at least two rounds per player. After that, a lead of 20 points "
                "wins.")}};
    }

    Showcase showcase() const override
    {
        return {{}, std::vector<Seat>(5, {Player::Easy}), 5, std::chrono::seconds(11)};
    }

    Controls controls() const override
    {
        // Spread over the keyboard, so that there is room for everyone's hands.
        constexpr auto pairs =
            std::to_array<std::pair<const char *, const char *>>({{"ArrowLeft", "ArrowRight"},
                                                                  {"Digit1", "KeyQ"},
                                                                  {"KeyN", "KeyM"},
                                                                  {"KeyX", "KeyC"},
                                                                  {"Digit8", "Digit9"},
                                                                  {"KeyR", "KeyT"}});
        Controls controls;
        for (int seat = 0; seat < maxSeats(); ++seat) {
            const auto [left, right] = pairs.at(seat);
            controls << Control::ofSeat(seat, "left", Button::Left, tr("Left"), Key(left))
                     << Control::ofSeat(seat, "right", Button::Right, tr("Right"), Key(right));
        }
        return controls << Control{.id = u"proceed"_s,
                                   .label = tr("Skip the wait, or pause"),
                                   .keys = {Key("Space"), {}},
                                   .button = Button::Proceed,
                                   .pausesInPlay = true};
    }

    QString usualName(int seat) const override
    {
        constexpr std::array names{"Fred", "Greenle", "Pinkney", "Bluebell", "Willem", "Greydon"};
        return QLatin1String(names.at(seat));
    }
    QColor seatColour(int seat) const override { return theme().seats.at(seat); }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::kurve
