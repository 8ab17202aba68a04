#pragma once

#include <QRandomGenerator>
#include <QString>

namespace arcade {

/// Short enough to type after --seed.
inline std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate();
}

/// Names a match or a run of the program.
inline QString freshId()
{
    return QString::number(QRandomGenerator::global()->generate64(), 36);
}

} // namespace arcade
