#pragma once

#include "app/podium-dialogs.h"

/* Calls @confirmed once the user has allowed the commands of all external @solvers. */
void podium_confirm_solvers (gpointer widget, GListModel *solvers, PodiumConfirmFunc confirmed);
