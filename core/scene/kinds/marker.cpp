#include "core/scene/kinds/marker.h"

namespace marey {

const ParamTable<Marker>& Marker::params() {
    static const ParamTable<Marker> table;
    return table;
}

} // namespace marey
