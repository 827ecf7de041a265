#include "report/views/podium-views.h"

#define NAME_VIEW(name) &podium_##name##_view,

const PodiumViewKind *const podium_view_kinds[] = { PODIUM_VIEWS (NAME_VIEW) NULL };
