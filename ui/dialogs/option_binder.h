#pragma once

#include "ui/game_entry.h"

namespace arcade {

/// Ties the widgets of a Designer form to the options that they are named after: a check box for
/// a toggle, a spin box or a slider for a long run of numbers, otherwise a combo box. A combo box
/// left empty in the form lists the plain numbers.
class OptionBinder
{
    Q_DECLARE_TR_FUNCTIONS(arcade::OptionBinder)

public:
    OptionBinder(QWidget &form, std::span<const OptionSpec> specs);

    Options values() const;
    /// Options that are left out keep their value.
    void setValues(const Options &values);
    /// Writes the numbers in the current locale.
    void relabel();

    /// Those of `rules` that differ from the defaults, in the form's own words.
    static QString describe(const GameEntry &game, const Options &rules);

private:
    QString describe(const OptionSpec &spec) const;

    QWidget &m_form;
    std::span<const OptionSpec> m_specs;
};

} // namespace arcade
