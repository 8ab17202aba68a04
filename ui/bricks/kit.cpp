#include "ui/bricks/kit.h"

#include "ui/bricks/editor/editor_window.h"
#include "ui/bricks/level_picture.h"
#include "ui/bricks/texts.h"
#include "ui/canvas/image.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace arcade::bricks {
namespace {

class Kit final : public LevelKit
{
public:
    QString ownPath() const override { return u":/levels/CanvasArcade"_s; }

    QStringList installedFolders() const override
    {
        QStringList folders;
        for (const QString &program : {u"lbreakouthd"_s, u"lbreakout2"_s}) {
            folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                 u"games/%1/levels"_s.arg(program),
                                                 QStandardPaths::LocateDirectory);
        }
        return folders;
    }

    QStringList foreignUserFolders() const override
    {
        return {QDir::home().filePath(u".lbreakouthd/levels"_s),
                QDir::home().filePath(u".lgames/lbreakout2-levels"_s)};
    }

    LevelReading read(std::string_view text) const override
    {
        auto parsed = LevelFile::parse(text);
        if (const auto *fault = std::get_if<LevelFile::Fault>(&parsed))
            return {Texts::describe(*fault),
                    fault->kind == LevelFile::Fault::Kind::NoLevelMarker && fault->line == 1};
        const LevelFile &file = std::get<LevelFile>(parsed);
        LevelReading reading{.text = file.format()};
        for (const Level &level : file.levels) {
            const auto picture = [level](int width) {
                return imageOf(LevelPicture{
                    {{}, LevelPicture::shape.scaled(width, width, Qt::KeepAspectRatio)}, level});
            };
            reading.levels.append(
                {Texts::titleOf(level), QString::fromStdString(level.author), picture});
        }
        return reading;
    }

    std::unique_ptr<LevelEditor> createEditor() const override
    {
        return std::make_unique<EditorWindow>();
    }
};

} // namespace

const LevelKit &kit()
{
    static const Kit instance;
    return instance;
}

} // namespace arcade::bricks
