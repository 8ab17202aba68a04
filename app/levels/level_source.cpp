#include "app/levels/level_source.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace arcade {

LevelSource LevelSource::read(const LevelKit &kit, const QString &path)
{
    const auto failure = [&path](const QString &cause) {
        return LevelSource{path, {u"%1: %2"_s.arg(QDir::toNativeSeparators(path), cause)}};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    const QByteArray bytes = file.read(maxBytes + 1);
    if (bytes.size() > maxBytes)
        return failure(tr("A level set may have 8 MB at most."));

    LevelSource source{path, kit.read(QTextStream(bytes).readAll().toStdString())};
    if (!source.isValid())
        return failure(source.reading.error);
    source.set.text = std::make_shared<std::string>(std::move(source.reading.text));
    if (path != kit.ownPath()) {
        source.set.name = QFileInfo(path).fileName().toStdString();
        source.set.fingerprint =
            QCryptographicHash::hash(*source.set.text, QCryptographicHash::Sha1)
                .toHex()
                .left(12)
                .toStdString();
    }
    return source;
}

std::pair<const GameEntry *, const ModeInfo *> findLevelMode(const Catalogue &catalogue)
{
    for (const GameEntry *game : catalogue) {
        for (const ModeInfo &mode : game->info().modes) {
            if (mode.hasLevels)
                return {game, &mode};
        }
    }
    return {};
}

} // namespace arcade
