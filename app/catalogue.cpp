#include "app/catalogue.h"

#include "ui/blocks/entry.h"
#include "ui/bricks/entry.h"
#include "ui/kurve/entry.h"
#include "ui/spots/entry.h"
#include "ui/tennis/entry.h"

namespace arcade {

Catalogue shippedGames()
{
    return {&kurve::entry(), &blocks::entry(), &bricks::entry(), &tennis::entry(), &spots::entry()};
}

} // namespace arcade
