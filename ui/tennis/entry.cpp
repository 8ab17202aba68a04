#include "ui/tennis/entry.h"

#include "core/tennis/bot.h"
#include "ui/canvas/theme.h"
#include "ui/designer_form.h"
#include "ui/tennis/view.h"
#include "ui_tennis_options.h"

namespace arcade::tennis {

class Entry final : public GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::tennis::Entry)

public:
    const GameInfo &info() const override { return Tennis::info(); }
    Match start(const Setup &setup) const override { return Match::start<Tennis, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget *parent) const override
    {
        return new DesignerForm<Ui::TennisOptions>(parent);
    }

    QString title() const override { return tr("Tennis"); }
    QString tagline() const override { return tr("Get your racket to the ball, first to 21."); }
    QString modeTitle(std::string_view mode) const override
    {
        return mode == "training" ? tr("Training") : tr("Classic (Tens)");
    }

    HelpText help() const override
    {
        return {
            tr("Keep the ball off the wall behind you. The first to 21 with a lead of two wins."),
            {tr("Your racket moves up and down, and forwards as far as the centre line."),
             tr("There is one serve, towards the winner of the match before. After a point the "
                "ball bounces on."),
             tr("The middle of the racket plays the fastest returns. Its outer parts play slow "
                "ones, and its very tips send the ball back the way it came."),
             tr("In training you play against the wall, and no result is kept.")},
            {tr("A ball that touches an end wall is a point for the other side.")}};
    }

    Showcase showcase() const override
    {
        return {{{"ball", 30}}, {{Player::Hard}, {Player::Hard}}, 3, Frames(330)};
    }

    Controls controls() const override
    {
        return {
            Control::ofSeat(0, "up", Button::Up, tr("Up"), Key("KeyW")),
            Control::ofSeat(0, "left", Button::Left, tr("Left"), Key("KeyA")),
            Control::ofSeat(0, "down", Button::Down, tr("Down"), Key("KeyS"), Key("KeyX")),
            Control::ofSeat(0, "right", Button::Right, tr("Right"), Key("KeyD")),
            Control::ofSeat(1, "up", Button::Up, tr("Up"), Key("ArrowUp"), Key("Numpad8")),
            Control::ofSeat(1, "left", Button::Left, tr("Left"), Key("ArrowLeft"), Key("Numpad4")),
            Control::ofSeat(1, "down", Button::Down, tr("Down"), Key("ArrowDown"), Key("Numpad2")),
            Control::ofSeat(1, "right", Button::Right, tr("Right"), Key("ArrowRight"),
                            Key("Numpad6"))};
    }

    QString usualName(int seat) const override
    {
        return seat == 0 ? tr("Left", "player") : tr("Right", "player");
    }
    QColor seatColour(int seat) const override { return theme().seats[seat == 0 ? 0 : 3]; }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::tennis
