package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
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
    static GroundTruth of(
            Scene scene, View view, SamplePositions positions, Planes planes, IdImage exact, IdKind idKind) {
        Projection projection = Projection.onDemand(scene, view);
        DepthScale scale = DepthScale.of(scene, view, positions, planes);
        Footprints footprints =
                new Footprints(projection, positions, scale.lines().origin());
        return new GroundTruth(scene, view, exact, idKind, scale, footprints, new DepthOrder(projection));
    }

    boolean hasSightLine(int column, int row) {
        return scale.positions().of(column, row) != null;
    }

    /** Exactly, for two triangles that cover the sample. */
    boolean isNearer(int triangle, int other, int column, int row) {
        Position at = scale.positionOf(column, row);
        return order.winsCloseCall(triangle, other, at.column(), at.row());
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
