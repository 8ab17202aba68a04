#include "ui/dialogs/option_binder.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

template <typename Widget>
Widget *widgetFor(const QWidget &form, const OptionSpec &spec)
{
    return form.findChild<Widget *>(QString::fromStdString(spec.key));
}

/// A spin box or a slider, which share the names of their properties. Otherwise null.
QWidget *numberFieldFor(const QWidget &form, const OptionSpec &spec)
{
    auto *field = widgetFor<QWidget>(form, spec);
    return field != nullptr && field->property("maximum").isValid() ? field : nullptr;
}

} // namespace

OptionBinder::OptionBinder(QWidget &form, std::span<const OptionSpec> specs)
    : m_form(form), m_specs(specs)
{
    for (const OptionSpec &spec : specs) {
        if (QWidget *field = numberFieldFor(form, spec)) {
            field->setProperty("minimum", spec.values.front());
            field->setProperty("maximum", spec.values.back());
        }
        auto *combo = widgetFor<QComboBox>(form, spec);
        if (!combo || combo->count() > 0)
            continue;
        for (const int value : spec.values)
            combo->addItem({}, value);
    }
    relabel();
}

Options OptionBinder::values() const
{
    Options values;
    for (const OptionSpec &spec : m_specs) {
        if (spec.effect == OptionSpec::Effect::Start)
            continue;
        if (spec.isToggle())
            values[spec.key] = widgetFor<QCheckBox>(m_form, spec)->isChecked() ? 1 : 0;
        else if (const QWidget *field = numberFieldFor(m_form, spec))
            values[spec.key] = field->property("value").toInt();
        else
            values[spec.key] = spec.values.at(widgetFor<QComboBox>(m_form, spec)->currentIndex());
    }
    return values;
}

void OptionBinder::setValues(const Options &values)
{
    for (const OptionSpec &spec : m_specs) {
        if (!values.contains(spec.key) || spec.effect == OptionSpec::Effect::Start)
            continue;
        const int value = values.at(spec.key);
        const auto index = std::ranges::find(spec.values, value) - spec.values.begin();
        if (spec.isToggle())
            widgetFor<QCheckBox>(m_form, spec)->setChecked(value != 0);
        else if (QWidget *field = numberFieldFor(m_form, spec))
            field->setProperty("value", value);
        else
            widgetFor<QComboBox>(m_form, spec)->setCurrentIndex(static_cast<int>(index));
    }
}

void OptionBinder::relabel()
{
    for (QComboBox *combo : m_form.findChildren<QComboBox *>()) {
        for (int index = 0; index < combo->count(); ++index) {
            if (const QVariant number = combo->itemData(index); number.isValid())
                combo->setItemText(index, QLocale().toString(number.toInt()));
        }
    }
}

QString OptionBinder::describe(const GameEntry &game, const Options &rules)
{
    const auto isChanged = [&rules](const OptionSpec &spec) {
        return rules.contains(spec.key) && rules.at(spec.key) != spec.defaultValue;
    };
    if (std::ranges::none_of(game.info().options, isChanged))
        return tr("standard rules");
    const std::unique_ptr<QWidget> form(game.createOptionsForm(nullptr));
    OptionBinder binder(*form, game.info().options);
    binder.setValues(rules);
    QStringList differences;
    for (const OptionSpec &spec : game.info().options) {
        if (isChanged(spec))
            differences.append(binder.describe(spec).remove(u'&'));
    }
    return differences.join(u", "_s);
}

QString OptionBinder::describe(const OptionSpec &spec) const
{
    if (spec.isToggle()) {
        const auto *box = widgetFor<QCheckBox>(m_form, spec);
        return box->isChecked() ? box->text() : tr("%1: off").arg(box->text());
    }
    const auto *field = widgetFor<QWidget>(m_form, spec);
    const auto *combo = qobject_cast<const QComboBox *>(field);
    const QList<QLabel *> labels = m_form.findChildren<QLabel *>();
    const QLabel *label = *std::ranges::find(labels, field, &QLabel::buddy);
    return label->text() + u' '
           + (combo ? combo->currentText() : field->property("text").toString());
}

} // namespace arcade
