#pragma once

#include "core/engine/timeline.h"
#include "ui/game_entry.h"

#include <QJsonObject>

namespace arcade {

/// A match as a file holds it: the setup and the inputs. A saved match is an unfinished replay.
struct Replay
{
    Q_DECLARE_TR_FUNCTIONS(arcade::Replay)

public:
    static constexpr int formatVersion = 1;
    static constexpr qint64 maxBytes = 32 << 20;
    static constexpr qsizetype checksumSize = 32;
    static constexpr Ticks longest = std::chrono::hours(24);
    static constexpr QLatin1String suffix{".arcade-replay"};

    struct Refusal
    {
        QString cause;
        /// Whether a later version of the program could read it.
        bool isNewer = false;
    };

    static Replay of(const GameEntry &game, const Match &match, Tape tape);
    /// Whether the bytes begin as a replay does.
    static bool isClaimedBy(const QByteArray &bytes);
    static std::variant<Replay, Refusal> fromBytes(const Catalogue &catalogue,
                                                   const QByteArray &bytes);
    /// Only the header, unchecked. Empty if there is none, or if it is of a newer format.
    static QJsonObject headerOf(QIODevice &file);
    /// Appends the checksum that ends a file.
    static QByteArray sealed(const QByteArray &body);

    QByteArray toBytes() const;
    /// Whether its file is within the limits, so that it can be read again.
    bool fitsAFile() const;
    /// Whether playing the tape has led to where the recording ended.
    bool endsLike(const Match &match) const;
    static QString mismatchText();

    const GameEntry *game = nullptr;
    Setup setup;
    Tape tape;
    std::vector<int> scores;
    bool isFinished = false;
};

} // namespace arcade
