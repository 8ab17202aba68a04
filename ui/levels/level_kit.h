#pragma once

#include <QImage>
#include <QStringList>

#include <functional>

namespace arcade {

class LevelEditor;

struct LevelOutline
{
    QString title;
    QString author;
    /// Draws the level that wide.
    std::function<QImage(int width)> picture;
};

/// A level set's text, as its game understands it.
struct LevelReading
{
    /// If there is one, there is no text and no level.
    QString error{};
    /// Whether the text does not even begin like a level set.
    bool isForeign = false;
    /// Written afresh, so that equal sets have equal texts however they were saved.
    std::string text{};
    QList<LevelOutline> levels{};
};

/// What a game with level sets adds to its entry.
class LevelKit
{
public:
    virtual ~LevelKit() = default;

    /// The game's own set, among the resources.
    virtual QString ownPath() const = 0;
    /// Where packages install sets that the game can play.
    virtual QStringList installedFolders() const = 0;
    /// Where other programs keep the sets that the user made with them.
    virtual QStringList foreignUserFolders() const = 0;

    virtual LevelReading read(std::string_view text) const = 0;
    virtual std::unique_ptr<LevelEditor> createEditor() const = 0;
};

} // namespace arcade
