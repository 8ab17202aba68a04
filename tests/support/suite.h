#pragma once

#include <QFileInfo>
#include <QSysInfo>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace arcade::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// By the stem of the file that defines them.
std::map<QString, SuiteFactory> &suites();

template <typename Suite>
bool addSuite(const char *file)
{
    const QString name = QFileInfo(QLatin1String(file)).baseName();
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

} // namespace arcade::test

/// For tests of scan codes and signals.
#define ARCADE_ONLY_ON_LINUX                                                                       \
    if (QSysInfo::kernelType() != u"linux")                                                        \
    QSKIP("Only Linux reports this")

#define ARCADE_SUITE(Suite) const bool has##Suite = ::arcade::test::addSuite<Suite>(__FILE__);
