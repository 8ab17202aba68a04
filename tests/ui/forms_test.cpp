#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/dialogs/option_binder.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace arcade::test {

class FormsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void aFormMatchesItsOptions_data() { addGameRows(); }
    static void aFormMatchesItsOptions()
    {
        std::vector<OptionSpec> specs = gameOfRow().info().options;
        std::erase_if(
            specs, [](const OptionSpec &spec) { return spec.effect == OptionSpec::Effect::Start; });
        const std::unique_ptr<QWidget> form(gameOfRow().createOptionsForm(nullptr));

        QWidgetList fields = form->findChildren<QWidget *>();
        fields.removeIf([](const QWidget *field) {
            return !field->inherits("QComboBox") && !field->inherits("QSpinBox");
        });
        const QList<QLabel *> labels = form->findChildren<QLabel *>();
        QCOMPARE(fields.size() + form->findChildren<QCheckBox *>().size(), std::ssize(specs));
        for (const QWidget *field : std::as_const(fields))
            QCOMPARE(std::ranges::count(labels, field, &QLabel::buddy), 1);

        OptionBinder binder(*form, specs);
        for (const OptionSpec &spec : specs) {
            const auto *widget = form->findChild<QWidget *>(QString::fromStdString(spec.key));
            QVERIFY2(widget, spec.key.c_str());
            if (widget->inherits("QComboBox"))
                QCOMPARE(widget->property("count").toInt(), std::ssize(spec.values));
            for (const int value : spec.values) {
                Options options = defaultsOf(specs);
                options[spec.key] = value;
                binder.setValues(options);
                QCOMPARE(binder.values(), options);
            }
        }
    }
};

ARCADE_SUITE(FormsTest)

} // namespace arcade::test

#include "forms_test.moc"
