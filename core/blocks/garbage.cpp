#include "core/blocks/garbage.h"

#include <algorithm>

namespace arcade::blocks {

int Garbage::waitingRows() const
{
    int rows = 0;
    for (const Attack &attack : m_attacks)
        rows += attack.rows;
    return rows;
}

int Garbage::ripeRows() const
{
    int rows = 0;
    for (const Attack &attack : m_attacks)
        rows += attack.untilRipe.isRunning() ? 0 : attack.rows;
    return rows;
}

void Garbage::receive(int rows)
{
    if (rows > 0)
        m_attacks.push_back({rows, Countdown(Frames(30))});
}

int Garbage::cancel(int attack)
{
    for (Attack &waiting : m_attacks) {
        const int cancelled = std::min(attack, waiting.rows);
        waiting.rows -= cancelled;
        attack -= cancelled;
    }
    std::erase_if(m_attacks, [](const Attack &waiting) { return waiting.rows == 0; });
    return attack;
}

void Garbage::tick()
{
    for (Attack &attack : m_attacks)
        attack.untilRipe.tick();
}

bool Garbage::raiseRipeRows(Well &well)
{
    while (!m_attacks.empty() && !m_attacks.front().untilRipe.isRunning()) {
        if (!raise(well, m_attacks.front().rows))
            return false;
        m_attacks.erase(m_attacks.begin());
    }
    return true;
}

bool Garbage::raiseMessyRows(Well &well, int rows)
{
    while (rows > 0 && raise(well, 1))
        --rows;
    return rows <= 0;
}

bool Garbage::raise(Well &well, int rows)
{
    const int width = well.grid().width();
    m_lastHole = (m_lastHole.value_or(0) + m_random.between(m_lastHole ? 1 : 0, width - 1)) % width;
    while (rows > 0 && well.addGarbage(*m_lastHole))
        --rows;
    return rows == 0;
}

} // namespace arcade::blocks
