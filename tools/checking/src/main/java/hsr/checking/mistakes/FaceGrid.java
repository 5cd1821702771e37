package hsr.checking.mistakes;

import hsr.model.IntList;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the triangles near a place on screen, so that a few samples of a large scene cost little. */
final class FaceGrid {
    private static final int MOST_CELLS_A_SIDE = 64;

    /** A triangle over more cells than this is looked at everywhere. */
    private static final int MOST_CELLS = 32;

    /** In pixels: an imitation may move a corner by so much. */
    private static final double SLACK = 1;

    private final Scene scene;
    private final View view;
    private final double[] matrix;

    /** The left, top, right and bottom of each triangle. */
    private final float[] boxes;

    private final int cellsASide;
    private final List<IntList> cells;
    private final IntList large = new IntList();

    /** Triangles beside the view that reach behind the eye. Dividing by w would fold them across it. */
    private final IntList folded = new IntList();

    private final Map<Integer, ScreenFace> faces = new HashMap<>();

    /** The matrix stands for the view's, and is in OpenGL's depth range. */
    FaceGrid(Scene scene, View view, double[] matrix) {
        this.scene = scene;
        this.view = view;
        this.matrix = matrix;
        cellsASide = (int) Math.min(MOST_CELLS_A_SIDE, 1 + Math.sqrt(scene.triangleCount()));
        cells = Stream.generate(IntList::new)
                .limit((long) cellsASide * cellsASide)
                .toList();
        boxes = new float[4 * scene.triangleCount()];
        double[] places = new double[3 * scene.vertexCount()];
        for (int vertex = 0; vertex < scene.vertexCount(); vertex++) {
            Vector3 at = ScreenFace.project(scene.position(vertex), matrix, view);
            places[3 * vertex] = at.x() / at.z();
            places[3 * vertex + 1] = at.y() / at.z();
            places[3 * vertex + 2] = at.z();
        }
        for (int id = 0; id < scene.triangleCount(); id++) {
            add(id, places);
        }
    }

    private Vector3 corner(int id, int corner) {
        return ScreenFace.project(scene.position(scene.vertex(id, corner)), matrix, view);
    }

    /** Each vertex has its column, row and w among the places. */
    private void add(int id, double[] places) {
        int a = 3 * scene.vertex(id, 0);
        int b = 3 * scene.vertex(id, 1);
        int c = 3 * scene.vertex(id, 2);
        boolean isBounded = places[a + 2] * places[b + 2] > 0 && places[a + 2] * places[c + 2] > 0;
        double left = isBounded ? Math.min(places[a], Math.min(places[b], places[c])) - SLACK : -SLACK;
        double top = isBounded ? Math.min(places[a + 1], Math.min(places[b + 1], places[c + 1])) - SLACK : -SLACK;
        double right = isBounded ? Math.max(places[a], Math.max(places[b], places[c])) + SLACK : view.columns();
        double bottom =
                isBounded ? Math.max(places[a + 1], Math.max(places[b + 1], places[c + 1])) + SLACK : view.rows();
        if (right < 0 || bottom < 0 || left > view.columns() || top > view.rows()) {
            return;
        }
        boxes[4 * id] = (float) left;
        boxes[4 * id + 1] = (float) top;
        boxes[4 * id + 2] = (float) right;
        boxes[4 * id + 3] = (float) bottom;
        int firstColumn = cellAlong(left / view.columns());
        int lastColumn = cellAlong(right / view.columns());
        int firstRow = cellAlong(top / view.rows());
        int lastRow = cellAlong(bottom / view.rows());
        if (!isBounded && isBesideTheView(corner(id, 0), corner(id, 1), corner(id, 2))) {
            folded.add(id);
            return;
        }
        if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > MOST_CELLS) {
            large.add(id);
            return;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                cells.get(row * cellsASide + column).add(id);
            }
        }
    }

    private boolean isBesideTheView(Vector3 a, Vector3 b, Vector3 c) {
        return Stream.of(
                        new Vector3(1, 0, SLACK),
                        new Vector3(0, 1, SLACK),
                        new Vector3(-1, 0, view.columns()),
                        new Vector3(0, -1, view.rows()))
                .anyMatch(side -> side.dot(a) < 0 && side.dot(b) < 0 && side.dot(c) < 0);
    }

    private int cellOf(double column, double row) {
        return cellAlong(row / view.rows()) * cellsASide + cellAlong(column / view.columns());
    }

    private int cellAlong(double share) {
        return Math.max(0, Math.min(cellsASide - 1, (int) (share * cellsASide)));
    }

    /** In rising order. */
    int[] near(Vector3 sample, boolean dividesFirst) {
        IntList found = new IntList();
        if (dividesFirst) {
            found.addAll(folded);
        }
        for (IntList ids : List.of(large, cells.get(cellOf(sample.x(), sample.y())))) {
            for (int k = 0; k < ids.size(); k++) {
                int box = 4 * ids.get(k);
                if (boxes[box] <= sample.x()
                        && boxes[box + 1] <= sample.y()
                        && sample.x() <= boxes[box + 2]
                        && sample.y() <= boxes[box + 3]) {
                    found.add(ids.get(k));
                }
            }
        }
        int[] ids = found.toArray();
        Arrays.sort(ids);
        return ids;
    }

    ScreenFace face(int id) {
        return faces.computeIfAbsent(id, any -> ScreenFace.of(scene, id, matrix, view));
    }
}
