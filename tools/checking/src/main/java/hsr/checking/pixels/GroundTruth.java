package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthOrder;
import hsr.model.geometry.Footprints;
import hsr.model.geometry.Projection;

/** The exact image of triangles, and what it takes to look at the scene round any of its samples. */
record GroundTruth(
        Scene scene,
        View view,
        IdImage exact,
        IdKind idKind,
        DepthScale scale,
        Footprints footprints,
        DepthOrder order) {
    static GroundTruth of(Scene scene, View view, Planes planes, IdImage exact, IdKind idKind) {
        Projection projection = Projection.of(scene, view, new Job());
        DepthScale scale = DepthScale.of(scene, view, planes);
        Footprints footprints = new Footprints(projection, scale.lines().origin());
        return new GroundTruth(scene, view, exact, idKind, scale, footprints, new DepthOrder(projection));
    }

    int idOf(int triangle) {
        return triangle == IdImage.NOTHING ? IdImage.NOTHING : idKind.idOf(triangle, scene);
    }

    double nearPlane() {
        return scale.lines().nearDepth();
    }

    double farPlane() {
        return scale.lines().farDepth();
    }
}
