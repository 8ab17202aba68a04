#include "core/engine/match.h"

namespace arcade {

Match::Match(const Setup &setup, std::unique_ptr<AnyTable> table)
    : m_setup(setup),
      m_table(std::move(table)),
      m_botRandom(~setup.seed),
      m_status(m_table->status())
{}

Match::Match(const Match &other)
    : m_setup(other.m_setup),
      m_table(other.m_table->clone()),
      m_botRandom(other.m_botRandom),
      m_elapsed(other.m_elapsed),
      m_status(other.m_status),
      m_played(other.m_played)
{}

Match &Match::operator=(const Match &other)
{
    *this = Match(other);
    return *this;
}

void Match::step(std::span<const Input> inputs, Events &events)
{
    if (m_status.finished)
        return;

    m_played.assign(inputs.begin(), inputs.end());
    m_played.resize(m_setup.seats.size());
    for (int seat = 0; seat < m_setup.seatCount(); ++seat) {
        if (!m_setup.seats[seat].isPerson())
            m_played[seat] = m_table->think(seat, m_botRandom);
    }
    repeat(m_played, events);
}

void Match::repeat(std::span<const Input> inputs, Events &events)
{
    m_table->step(inputs, events);
    m_status = m_table->status();
    ++m_elapsed;
}

void Match::runUntil(Ticks limit)
{
    Events unseen;
    while (m_elapsed < limit && !m_status.finished) {
        step({}, unseen);
        unseen.clear();
    }
}

bool Match::standsLike(const Match &other) const
{
    return m_setup == other.m_setup && m_elapsed == other.m_elapsed
           && m_table->hasEqualGame(*other.m_table);
}

bool Match::operator==(const Match &other) const
{
    return standsLike(other) && m_botRandom == other.m_botRandom
           && m_table->hasEqualBots(*other.m_table);
}

} // namespace arcade
