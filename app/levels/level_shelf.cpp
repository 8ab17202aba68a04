#include "app/levels/level_shelf.h"

#include "app/levels/workshop.h"
#include "app/storage/storage.h"
#include "ui/levels/level_chooser.h"

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

QString shownName(const LevelKit &kit, const QString &path)
{
    return path == kit.ownPath() ? u"Canvas Arcade"_s : QFileInfo(path).fileName();
}

QFileInfoList filesIn(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::Files);
}

} // namespace

LevelShelf::LevelShelf(Storage &storage, QWidget &window, QObject *parent)
    : QObject(parent),
      m_game(findLevelMode(storage.catalogue).game),
      m_mode(findLevelMode(storage.catalogue).mode),
      m_storage(storage),
      m_window(window)
{}

const LevelSource &LevelShelf::chosen()
{
    const QString stored = m_storage.settings.levelSetPath(*m_game);
    const QString path = stored.isEmpty() ? kit().ownPath() : stored;
    const QDateTime changed = QFileInfo(path).lastModified();
    if (m_chosen && m_chosen->path == path && m_chosenChanged == changed)
        return *m_chosen;

    m_chosen = LevelSource::read(kit(), path);
    m_chosenChanged = changed;
    if (!m_chosen->isValid()) {
        Q_EMIT problemFound(
            tr("The chosen level set cannot be read, so the built-in one takes its place.") + u' '
            + m_chosen->reading.error);
        m_storage.settings.chooseLevels(*m_game, {}, 1);
        m_chosen = LevelSource::read(kit(), kit().ownPath());
    }
    return *m_chosen;
}

QString LevelShelf::caption()
{
    constexpr int longestName = 28;
    const LevelSource &source = chosen();
    const int level =
        std::min(m_storage.settings.options(*m_game).at(levelKey), source.levelCount());
    return tr("%1, from level %2…")
        .arg(shownName(kit(), source.path).left(longestName), QLocale().toString(level));
}

void LevelShelf::openChooser()
{
    const auto show = [this](const QString &path) {
        const LevelSource source = LevelSource::read(kit(), path);
        return ShownLevelSet{shownName(kit(), path), source.reading,
                             m_storage.settings.levelReached(*m_game, source.set)};
    };
    auto *chooser = new LevelChooser(allPaths(), show, &m_window);
    chooser->select(chosen().path, m_storage.settings.options(*m_game).at(levelKey));
    connect(chooser, &QDialog::accepted, this, [this, chooser] {
        if (const LevelSource source = LevelSource::read(kit(), chooser->path()); source.isValid())
            play(source, chooser->level());
        else
            Q_EMIT problemFound(source.reading.error);
    });
    connect(chooser, &LevelChooser::openRequested, chooser, &QDialog::reject);
    connect(chooser, &LevelChooser::openRequested, this, &LevelShelf::fileRequested);
    connect(chooser, &LevelChooser::editRequested, chooser, &QDialog::reject);
    connect(chooser, &LevelChooser::editRequested, this,
            [this](const QString &path) { workshop().edit(path); });
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->open();
}

void LevelShelf::play(const LevelSource &source, int level)
{
    const QString &path = source.path;
    Settings &settings = m_storage.settings;
    settings.setLastGame(*m_game);
    settings.setLastMode(*m_game, m_mode->id);
    settings.chooseLevels(
        *m_game, path == kit().ownPath() ? QString() : QFileInfo(path).absoluteFilePath(), level);
    Q_EMIT playRequested();
}

void LevelShelf::openEditor()
{
    workshop().show();
}

void LevelShelf::returnToEditor()
{
    if (m_workshop != nullptr && m_workshop->isOpen())
        m_workshop->show();
}

bool LevelShelf::closeEditor()
{
    return m_workshop == nullptr || m_workshop->close();
}

QStringList LevelShelf::allPaths()
{
    QStringList paths{kit().ownPath()};
    for (const QString &folder : QStringList{m_storage.levelFolder} + kit().foreignUserFolders()) {
        for (const QFileInfo &file : filesIn(folder))
            paths.append(file.absoluteFilePath());
    }
    // Several packages ship the same sets under the same names.
    QMap<QString, QString> installed;
    for (const QString &folder : kit().installedFolders()) {
        for (const QFileInfo &file : filesIn(folder)) {
            if (!installed.contains(file.fileName().toLower()))
                installed.insert(file.fileName().toLower(), file.absoluteFilePath());
        }
    }
    paths += installed.values();
    if (!paths.contains(chosen().path))
        paths.insert(1, chosen().path);
    return paths;
}

Workshop &LevelShelf::workshop()
{
    if (!m_workshop) {
        m_workshop = new Workshop(kit(), m_storage.levelFolder, this);
        connect(m_workshop, &Workshop::trialRequested, this, [this](const std::string &text) {
            Setup setup = m_storage.settings.setup(*m_game, *m_mode);
            setup.seats = m_mode->defaultSeats;
            setup.levels.text = std::make_shared<std::string>(text);
            Q_EMIT trialRequested(setup);
        });
    }
    return *m_workshop;
}

} // namespace arcade
