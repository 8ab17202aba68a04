#include "app/devices/driver.h"

#include "ui/features.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace arcade {

namespace {

Driver *loadDriver()
{
    QPluginLoader loader(
        QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral(ARCADE_DRIVER_PATH)));
    auto *driver = qobject_cast<Driver *>(loader.instance());
    if (!driver)
        qWarning().noquote() << loader.errorString();
    return driver;
}

} // namespace

Driver *Driver::instance()
{
    static Driver *const driver = hasSoundAndPads ? loadDriver() : nullptr;
    return driver;
}

} // namespace arcade
