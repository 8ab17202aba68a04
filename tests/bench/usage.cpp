#include "tests/bench/usage.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace arcade::bench {
namespace {

/// The first number after `label`.
double figureIn(const QString &path, const QByteArray &label = {})
{
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return text.mid(text.indexOf(label) + label.size()).simplified().split(' ').first().toDouble();
}

} // namespace

Usage Usage::ofProcess(qint64 id)
{
    const QDir threads(u"/proc/%1/task"_s.arg(id));
    Usage usage{.megabytes = figureIn(threads.filePath(u"../status"_s), "VmRSS:") / 1024};
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        usage.cpuMilliseconds += figureIn(threads.filePath(thread + u"/schedstat"_s)) / 1e6;
        usage.wakeUps +=
            figureIn(threads.filePath(thread + u"/status"_s), "\nvoluntary_ctxt_switches:");
    }
    return usage;
}

} // namespace arcade::bench
