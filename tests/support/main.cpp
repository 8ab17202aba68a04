#include "tests/support/suite.h"
#include "ui/widgets/style.h"

#include <QApplication>

namespace arcade::test {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace arcade::test

int main(int argc, char **argv)
{
    using arcade::test::suites;
    // The same run on every machine: no sound card, no user's language, and one seed.
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    for (const auto &[name, value] :
         {std::pair("QT_QPA_PLATFORM", "offscreen"), {"RC_PARAMS", "seed=1 max_success=25"}}) {
        if (!qEnvironmentVariableIsSet(name))
            qputenv(name, value);
    }
    const QApplication application(argc, argv);
    arcade::applyTheme({});

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = suites().find(arguments.value(0));
    if (suite == suites().end()) {
        qCritical("Name one of these suites:");
        for (const auto &[name, create] : suites())
            qCritical().noquote() << " " << name;
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
