#include "app/catalogue.h"
#include "app/cli/commands.h"
#include "app/main_window.h"
#include "app/storage/storage.h"
#include "app/translations.h"
#include "ui/platform.h"

#include <QApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

using namespace arcade;

namespace {

int runWithoutWindow(int &argc, char **argv, const Catalogue &catalogue,
                     const QStringList &arguments, const Request &request)
{
    std::unique_ptr<QCoreApplication> application;
    if (request.screenshotPath.isEmpty()) {
        application = std::make_unique<QCoreApplication>(argc, argv);
    } else {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QGuiApplication>(argc, argv);
    }
    Translations translations;
    translations.use(request.language);
    // Read again, now that help and errors come out in the user's language.
    return runCommand(catalogue, CommandLine(catalogue, arguments));
}

int runInWindow(int &argc, char **argv, const Catalogue &catalogue, const Request &request)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(QApplication::applicationName());
    QApplication::setWindowIcon(QIcon(u":/icons/canvas-arcade.png"_s));

    Storage storage(request.dataFolder.isEmpty()
                        ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                        : request.dataFolder,
                    catalogue);
    MainWindow window(storage, request);
    // Ending the event loop destroys the window, which saves the match.
    platform::onTermination(window, [] { QCoreApplication::exit(); });
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"canvas-arcade"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(ARCADE_VERSION));

    // The arguments decide which kind of application object is needed, so they come first.
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments.append(QString::fromLocal8Bit(argument));
    const Catalogue catalogue = shippedGames();
    const Request request = CommandLine(catalogue, arguments).request();

    return request.action == Request::Action::OpenWindow
               ? runInWindow(argc, argv, catalogue, request)
               : runWithoutWindow(argc, argv, catalogue, arguments, request);
}
