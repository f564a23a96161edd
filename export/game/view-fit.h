/* Fits the objects that a run of cameras see to the hardware. */
#pragma once

#include "export/game/outlook.h"
#include "export/game/scenery.h"

/* Cameras on one segment after another. The result depends on nothing else of the lap. */
typedef struct {
    guint n_cameras;
    const GroundPiece *ground; /* from the one before the first camera's */
    /* For each place after the first camera's, the index of its first item; and then the end. */
    const guint *firsts;
    SceneryItem *items;
    const guint8 *standings;
} ViewRun;

typedef struct ViewFitter ViewFitter;

ViewFitter *view_fitter_new(const BakedArt *art, guint rivals, Overhead taken);
void view_fitter_free(ViewFitter *fitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewFitter, view_fitter_free)

/* Shortens the items' reaches, and raises their coarseness. */
void view_fitter_fit(ViewFitter *fitter, const ViewRun *run);
