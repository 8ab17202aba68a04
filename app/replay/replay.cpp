#include "app/replay/replay.h"

#include "app/setup_json.h"
#include "ui/levels/level_kit.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QJsonDocument>

namespace arcade {
namespace {

constexpr QByteArrayView magic = "CANVAS-ARCADE-REPLAY ";
constexpr qint64 longestHeader = 1 << 16;
constexpr auto hashKind = QCryptographicHash::Sha256;

bool isNewerFormat(const QByteArray &firstLine)
{
    return firstLine.mid(magic.size()).trimmed().toInt() > Replay::formatVersion;
}

bool isKnownTo(const GameInfo &game, const QJsonObject &header)
{
    const auto isKnown = [&game](const QString &key) {
        return game.findOption(key.toStdString()) != nullptr;
    };
    return header[u"rules"].toInt() <= game.rulesVersion
           && game.findMode(header[u"mode"].toString().toStdString()) != nullptr
           && std::ranges::all_of(header[u"options"].toObject().keys(), isKnown);
}

std::optional<Replay> replayOf(const GameEntry &game, const QJsonObject &header,
                               QByteArrayView levels, QByteArrayView inputs)
{
    std::optional<Setup> setup = setupFromJson(game.info(), header, u"options");
    const Ticks length(header[u"ticks"].toInt(-1));
    if (!setup || length < Ticks::zero())
        return std::nullopt;
    bool hasSeed = false;
    setup->seed = header[u"seed"].toString().toULongLong(&hasSeed);
    setup->rulesVersion = header[u"rules"].toInt();
    if (const int winner = header[u"previousWinner"].toInt(-1); winner >= 0)
        setup->previousWinner = winner;
    if (game.modeOf(*setup).hasLevels) {
        setup->levels.text = std::make_shared<std::string>(levels.data(), levels.size());
        if (!game.levelKit()->read(*setup->levels.text).error.isEmpty())
            return std::nullopt;
    }
    std::optional<Tape> tape =
        Tape::fromBytes({inputs.begin(), inputs.end()}, setup->seatCount(), length);
    if (!tape || !hasSeed || setup->rulesVersion < 1)
        return std::nullopt;
    return Replay{&game, *setup, std::move(*tape), numbersIn(header[u"scores"]),
                  header[u"finished"].toBool()};
}

} // namespace

Replay Replay::of(const GameEntry &game, const Match &match, Tape tape)
{
    return {&game, match.setup(), std::move(tape), match.status().scores, match.status().finished};
}

bool Replay::isClaimedBy(const QByteArray &bytes)
{
    return !bytes.isEmpty() && magic.startsWith(bytes.left(magic.size()));
}

std::variant<Replay, Replay::Refusal> Replay::fromBytes(const Catalogue &catalogue,
                                                        const QByteArray &bytes)
{
    const Refusal newer{tr("This replay comes from a newer version of Canvas Arcade."), true};
    const Refusal altered{tr("This replay has been altered or damaged.")};
    const Refusal cutOff{tr("This replay is cut off.")};
    if (!isClaimedBy(bytes))
        return Refusal{tr("This is no replay of Canvas Arcade.")};
    if (bytes.size() > maxBytes)
        return Refusal{tr("A replay may have 32 MB at most.")};
    if (isNewerFormat(bytes.left(bytes.indexOf('\n'))))
        return newer;

    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    const QJsonObject header = headerOf(file);
    if (header[u"ticks"].toDouble() > longest.count())
        return Refusal{tr("A replay may last 24 hours at most.")};
    const qint64 levelBytes = header[u"levelBytes"].toInt();
    const qint64 inputBytes = header[u"inputBytes"].toInt();
    const qint64 bodySize = file.pos() + levelBytes + inputBytes;
    if (bodySize + checksumSize > bytes.size())
        return cutOff;
    if (levelBytes < 0 || inputBytes < 0 || sealed(bytes.first(bodySize)) != bytes)
        return altered;

    const GameEntry *game = findGame(catalogue, header[u"game"].toString());
    if (game == nullptr || !isKnownTo(game->info(), header))
        return newer;
    const QByteArrayView rest = QByteArrayView(bytes).sliced(file.pos());
    if (std::optional<Replay> replay =
            replayOf(*game, header, rest.first(levelBytes), rest.sliced(levelBytes, inputBytes)))
        return std::move(*replay);
    return altered;
}

QJsonObject Replay::headerOf(QIODevice &file)
{
    if (isNewerFormat(file.readLine(longestHeader)))
        return {};
    return QJsonDocument::fromJson(file.readLine(longestHeader)).object();
}

QByteArray Replay::sealed(const QByteArray &body)
{
    return body + QCryptographicHash::hash(body, hashKind);
}

QByteArray Replay::toBytes() const
{
    const QByteArray levels =
        setup.levels.text ? QByteArray::fromStdString(*setup.levels.text) : QByteArray();
    QJsonObject header = toJson(setup, setup.options, u"options");
    header[u"game"] = game->id();
    header[u"rules"] = setup.rulesVersion;
    header[u"seed"] = QString::number(setup.seed);
    if (setup.previousWinner)
        header[u"previousWinner"] = *setup.previousWinner;
    header[u"ticks"] = tape.length().count();
    header[u"scores"] = toJson(scores);
    header[u"finished"] = isFinished;
    header[u"levelBytes"] = levels.size();
    header[u"inputBytes"] = static_cast<qint64>(tape.bytes().size());
    return sealed(magic.toByteArray() + QByteArray::number(formatVersion) + '\n'
                  + QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + levels
                  + QByteArray::fromStdString(tape.bytes()));
}

bool Replay::fitsAFile() const
{
    const std::size_t levelBytes = setup.levels.text ? setup.levels.text->size() : 0;
    return tape.length() <= longest && longestHeader + levelBytes + tape.bytes().size() <= maxBytes;
}

bool Replay::endsLike(const Match &match) const
{
    return match.elapsed() == tape.length() && match.status().scores == scores
           && match.status().finished == isFinished;
}

QString Replay::mismatchText()
{
    return tr("This replay does not play out as it was recorded.");
}

} // namespace arcade
