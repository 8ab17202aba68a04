#include "core/bricks/level_file.h"

#include <algorithm>
#include <optional>

namespace arcade::bricks {
namespace {

using Fault = LevelFile::Fault;

constexpr std::string_view versionMarker = "Version:";
constexpr std::string_view levelMarker = "Level:";
constexpr std::string_view bricksMarker = "Bricks:";
constexpr std::string_view bonusMarker = "Bonus:";

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// What follows the marker, if the line begins with it in any letter case and spacing.
std::optional<std::string_view> afterMarker(std::string_view line, std::string_view marker)
{
    constexpr char lowerCaseBit = 0x20;
    for (const char expected : marker) {
        line = trimmed(line);
        if (line.empty() || (line.front() | lowerCaseBit) != (expected | lowerCaseBit))
            return std::nullopt;
        line.remove_prefix(1);
    }
    return trimmed(line);
}

/// Walks through the lines. Its methods throw the Fault that they find.
class Reader
{
public:
    explicit Reader(std::string_view text) : m_rest(text) { advance(); }

    LevelFile readFile()
    {
        LevelFile file;
        skipBlankLines();
        if (const auto version = afterMarker(m_line, versionMarker)) {
            file.version = *version;
            advance();
        }
        do {
            skipBlankLines();
            if (std::ssize(file.levels) == LevelFile::maxLevels)
                throw Fault{Fault::Kind::TooManyLevels, m_number};
            file.levels.push_back(readLevel());
        } while (!m_isAtEnd);
        return file;
    }

private:
    void advance()
    {
        m_isAtEnd = m_rest.empty();
        ++m_number;
        const auto *end =
            std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; });
        m_line = {m_rest.begin(), end};
        m_rest.remove_prefix(m_line.size());
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2
                                                        : std::min<std::size_t>(1, m_rest.size()));
    }

    void skipBlankLines()
    {
        while (!m_isAtEnd && trimmed(m_line).empty())
            advance();
    }

    bool isAt(std::string_view marker) const { return afterMarker(m_line, marker).has_value(); }

    void pass(std::string_view marker, Fault::Kind otherwise)
    {
        skipBlankLines();
        if (!isAt(marker))
            throw Fault{otherwise, m_number};
        m_indent = m_line.substr(0, m_line.find_first_not_of(" \t"));
        advance();
    }

    Level readLevel()
    {
        Level level;
        pass(levelMarker, Fault::Kind::NoLevelMarker);
        readCredits(level);
        pass(bricksMarker, Fault::Kind::NoBricksMarker);
        level.bricks = readLayer([](char symbol) { return brickWith(symbol) != nullptr; });
        pass(bonusMarker, Fault::Kind::NoBonusMarker);
        level.bonuses = readLayer([](char symbol) { return kindOf(Bonus{symbol}) != nullptr; });
        return level;
    }

    void readCredits(Level &level)
    {
        // Either line may be blank, so blank lines are stray only if the marker is not in its
        // place.
        Reader ahead = *this;
        ahead.advance();
        ahead.advance();
        for (std::string *text : {&level.author, &level.title}) {
            if (!ahead.isAt(bricksMarker))
                skipBlankLines();
            if (!ahead.isAt(bricksMarker) && isAt(bricksMarker))
                break;
            *text = trimmed(m_line);
            advance();
        }
    }

    Level::Layer readLayer(bool (*isKnown)(char))
    {
        Level::Layer layer = Level::emptyLayer();
        auto *cell = layer.begin();
        for (std::string_view row : readRows()) {
            // Leading spaces are empty cells, unless the marker has them too or the row is complete
            // without them.
            if (row.starts_with(m_indent))
                row.remove_prefix(m_indent.size());
            if (trimmed(row).size() >= Level::columns)
                row = trimmed(row);
            std::ranges::transform(row.substr(0, Level::columns), cell, [isKnown](char symbol) {
                return isKnown(symbol) ? symbol : emptySymbol;
            });
            cell += Level::columns;
        }
        return layer;
    }

    /// A blank line is a row of stripped spaces if the grid needs it, and otherwise stray.
    std::vector<std::string_view> readRows()
    {
        std::vector<std::string_view> asTheyStand;
        std::vector<std::string_view> written;
        bool fitsAsItStands = true;
        for (; !m_isAtEnd && !isAt(levelMarker) && !isAt(bricksMarker) && !isAt(bonusMarker);
             advance()) {
            const bool isBlank = trimmed(m_line).empty();
            if (!isBlank && written.size() == Level::rows)
                throw Fault{Fault::Kind::SurplusRow, m_number};
            if (!isBlank)
                written.push_back(m_line);
            if (asTheyStand.size() < Level::rows)
                asTheyStand.push_back(m_line);
            else
                fitsAsItStands = fitsAsItStands && isBlank;
        }
        if (written.size() == Level::rows)
            return written;
        if (asTheyStand.size() < Level::rows || !fitsAsItStands)
            throw Fault{Fault::Kind::MissingRow, m_number};
        return asTheyStand;
    }

    std::string_view m_rest;
    std::string_view m_line;
    /// That of the last marker.
    std::string_view m_indent;
    int m_number = 0;
    bool m_isAtEnd = false;
};

} // namespace

std::variant<LevelFile, Fault> LevelFile::parse(std::string_view text)
{
    try {
        return Reader(text).readFile();
    } catch (const Fault &fault) {
        return fault;
    }
}

std::string LevelFile::format() const
{
    std::string text;
    const auto write = [&text](std::string_view line) { text.append(line).push_back('\n'); };
    const auto writeLayer = [&write](std::string_view marker, const Level::Layer &layer) {
        write(marker);
        for (int cell = 0; cell < Level::cellCount; cell += Level::columns)
            write({&layer[cell], Level::columns});
    };
    write(std::string(versionMarker) + ' ' + version);
    for (const Level &level : levels) {
        write(levelMarker);
        write(trimmed(level.author));
        write(trimmed(level.title));
        writeLayer(bricksMarker, level.bricks);
        writeLayer(bonusMarker, level.bonuses);
    }
    return text;
}

} // namespace arcade::bricks
