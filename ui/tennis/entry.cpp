#include "ui/tennis/entry.h"

#include "core/tennis/bot.h"
#include "ui/entry_for.h"
#include "ui/figures.h"
#include "ui/tennis/view.h"
#include "ui_tennis_options.h"

using namespace Qt::StringLiterals;

namespace arcade::tennis {

class Entry final : public EntryFor<Tennis, Bot, View, Ui::TennisOptions>
{
    Q_DECLARE_TR_FUNCTIONS(arcade::tennis::Entry)

public:
    QString title() const override { return tr("Tennis"); }

    ModeText modeText(std::string_view mode) const override
    {
        if (mode == "match") {
            return {
                tr("Match"),
                tr("Aim with the racket, and curve the ball with a swing."),
                {tr("The further from the racket’s middle you take the ball, the steeper it "
                    "flies."),
                 tr("A moving racket gives spin, which curves the ball the way the racket moved."),
                 tr("Every return is a little faster than the last."),
                 tr("Each point begins with a serve, two for each side in turn. A match goes to 3, "
                    "11 or 21.")}};
        }
        if (mode == "doubles") {
            return {tr("Doubles"),
                    tr("Two on each side: one at the back, one at the net."),
                    {tr("A match with shorter rackets. The ball passes through your partner from "
                        "behind.")}};
        }
        if (mode == "training") {
            return {
                tr("Training"),
                tr("How long can you keep a rally going against the wall?"),
                {tr("Your score is your longest rally. The third miss ends the training."),
                 tr("It follows the classic rules, unless you switch on spin in the options.")}};
        }
        return {tr("Classic (Tens)"),
                tr("Get your racket to the ball, first to 21."),
                {tr("There is one serve, towards the winner of the match before. After a point the "
                    "ball bounces on."),
                 tr("The middle of the racket plays the fastest returns. Its outer parts play slow "
                    "ones, and its very tips send the ball back the way it came."),
                 tr("A match goes to 21.")}};
    }

    HelpText help() const override
    {
        return {tr("Keep the ball off the wall behind you."),
                {tr("Your racket moves up and down, and forwards as far as the centre line."),
                 tr("A ball that touches an end wall is a point for the other side."),
                 tr("Winning takes a lead of two points. Except in the classic mode, four points "
                    "past the goal win even without one.")}};
    }

    Showcase showcase() const override
    {
        return {"classic",
                {{"width", 800}, {"ball", 30}},
                {{Player::Hard}, {Player::Hard}},
                3,
                Frames(300)};
    }

    QList<Statistic> statistics(const Match &match) const override
    {
        const auto &game = match.game<Tennis>();
        if (game.rules().isTraining())
            return {};
        return {{tr("Longest rally"), {wholeFigure(game.position().longestRally)}}};
    }

    Controls keyControls() const override
    {
        return directionControls(0, {"KeyW", "KeyA", "KeyS", "KeyD"}, {"", "", "KeyX", ""})
               + directionControls(1, arrowKeys, keypadKeys)
               + directionControls(2, {"KeyT", "KeyF", "KeyG", "KeyH"})
               + directionControls(3, {"KeyI", "KeyJ", "KeyK", "KeyL"})
               + Controls{{.id = u"proceed"_s,
                           .label = tr("Skip the countdown"),
                           .keys = {Key("Space"), {}},
                           .button = Button::Proceed}};
    }

    Controls padControls() const override
    {
        return padDirectionControls()
               << Control::ofPad("proceed", Button::Proceed, tr("Skip the countdown"), "PadA");
    }

    QString pointerUse() const override { return tr("Move the racket"); }

    QString usualName(const Setup &setup, int seat) const override
    {
        const std::array names{tr("Left", "player"), tr("Right", "player"), tr("Left net"),
                               tr("Right net")};
        return setup.seatCount() == 1 ? EntryFor::usualName(setup, seat) : names.at(seat);
    }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::tennis
