#include "app/levels/level_source.h"

#include "app/files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTextStream>

namespace arcade {

LevelSource LevelSource::read(const LevelKit &kit, const QString &path)
{
    const FileContents file = readFile(path, maxBytes);
    return file.error.isEmpty() ? parse(kit, path, file.bytes)
                                : LevelSource{path, {aboutFile(path, file.error)}};
}

LevelSource LevelSource::parse(const LevelKit &kit, const QString &path, const QByteArray &bytes)
{
    if (bytes.size() > maxBytes)
        return {path, {aboutFile(path, tr("A level set may have 8 MB at most."))}};
    LevelSource source{path, kit.read(QTextStream(bytes).readAll().toStdString())};
    if (!source.isValid()) {
        source.reading.error = aboutFile(path, source.reading.error);
        return source;
    }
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

LevelMode findLevelMode(const Catalogue &catalogue)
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
