#pragma once

#include "core/engine/game.h"

#include <memory>

namespace arcade {

/// Any game in progress, with its computer players. A copy is a complete snapshot.
class Match
{
public:
    template <Game G, BotFor<G> Bot>
    static Match start(const Setup &setup)
    {
        return resume<G, Bot>(setup, G(setup));
    }

    /// Plays on from a game that is already under way.
    template <Game G, BotFor<G> Bot>
    static Match resume(const Setup &setup, G game)
    {
        return {setup, std::make_unique<Table<G, Bot>>(setup, std::move(game))};
    }

    Match(const Match &other);
    Match(Match &&other) = default;
    Match &operator=(const Match &other);
    Match &operator=(Match &&other) = default;
    ~Match() = default;

    /// Runs one tick, unless the match is over. `inputs` has an entry per seat, or none if nobody
    /// is at the controls; computer players replace their own.
    void step(std::span<const Input> inputs, Events &events);
    /// Runs one tick with an input for every seat, as it was once played. Nobody thinks.
    void repeat(std::span<const Input> inputs, Events &events);
    /// What every seat did in the last step().
    std::span<const Input> played() const { return m_played; }
    /// Lets the computer players play on to the end, or until `limit` has elapsed.
    void runUntil(Ticks limit);

    const Setup &setup() const { return m_setup; }
    Ticks elapsed() const { return m_elapsed; }
    const Status &status() const { return m_status; }
    Vec2 fieldSize() const { return m_table->fieldSize(); }
    bool isConsistent() const { return m_table->isConsistent(); }

    /// Throws std::bad_cast if this is a match of another game.
    template <Game G>
    const G &game() const
    {
        return dynamic_cast<const GameTable<G> &>(*m_table).game;
    }

    /// Whatever the computer players have in mind.
    bool standsLike(const Match &other) const;
    bool operator==(const Match &other) const;

private:
    struct AnyTable
    {
        virtual ~AnyTable() = default;
        virtual std::unique_ptr<AnyTable> clone() const = 0;
        virtual bool hasEqualGame(const AnyTable &other) const = 0;
        virtual bool hasEqualBots(const AnyTable &other) const = 0;
        virtual Input think(int seat, Random &random) = 0;
        virtual void step(std::span<const Input> inputs, Events &events) = 0;
        virtual Status status() const = 0;
        virtual Vec2 fieldSize() const = 0;
        virtual bool isConsistent() const = 0;
    };

    template <Game G>
    struct GameTable : AnyTable
    {
        explicit GameTable(G start) : game(std::move(start)) {}

        void step(std::span<const Input> inputs, Events &events) override
        {
            game.step(inputs, events);
        }
        Status status() const override { return game.status(); }
        Vec2 fieldSize() const override { return game.fieldSize(); }
        bool isConsistent() const override { return game.isConsistent(); }

        G game;
    };

    template <Game G, BotFor<G> Bot>
    struct Table final : GameTable<G>
    {
        Table(const Setup &setup, G start) : GameTable<G>(std::move(start))
        {
            for (int seat = 0; seat < setup.seatCount(); ++seat)
                bots.emplace_back(seat, setup.seats[seat].player);
        }

        std::unique_ptr<AnyTable> clone() const override { return std::make_unique<Table>(*this); }
        bool hasEqualGame(const AnyTable &other) const override
        {
            return this->game == dynamic_cast<const Table &>(other).game;
        }
        bool hasEqualBots(const AnyTable &other) const override
        {
            return bots == dynamic_cast<const Table &>(other).bots;
        }
        Input think(int seat, Random &random) override
        {
            return bots[seat].think(this->game, random);
        }

        std::vector<Bot> bots;
    };

    Match(const Setup &setup, std::unique_ptr<AnyTable> table);

    Setup m_setup;
    std::unique_ptr<AnyTable> m_table;
    /// Apart from the game's own generator, so that thinking never changes what the rules draw.
    Random m_botRandom;
    Ticks m_elapsed{};
    Status m_status;
    std::vector<Input> m_played;
};

} // namespace arcade
