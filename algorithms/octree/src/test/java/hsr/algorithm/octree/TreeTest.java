package hsr.algorithm.octree;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.Camera;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.geometry.Frustum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any tree gives a right image, so it is held to its definition. */
class TreeTest {
    private static final Vector3 CORNER = new Vector3(100, -50, 30);

    /** Three specks in each cell of a cube of 8 cells a side, and last a face as large as the cube. */
    private static final Scene SPECKS = specks();

    private static Scene specks() {
        SceneBuilder scene = Scene.builder();
        for (int k = 0; k < 3 * 512; k++) {
            Vector3 at = CORNER.plus(new Vector3(k & 7, k >> 3 & 7, k >> 6 & 7)).plus(new Vector3(0.4, 0.4, 0.4));
            scene.polygon(at, at.plus(new Vector3(0.2, 0, 0)), at.plus(new Vector3(0, 0.2, 0.2)));
        }
        return scene.polygon(CORNER, CORNER.plus(new Vector3(8, 0, 0)), CORNER.plus(new Vector3(0, 8, 8)))
                .build();
    }

    private static List<Node> childrenOf(Node node, Vector3 direction) {
        List<Node> children = new ArrayList<>();
        node.forEachChildBackToFront(new Frustum(Camera.from(direction).view(SPECKS, 8, 8)), children::add);
        return children;
    }

    private static List<Integer> trianglesOf(Node node) {
        List<Integer> triangles = new ArrayList<>();
        node.forEachTriangle(triangles::add);
        return triangles;
    }

    @Test
    void cubesAreHalvedUntilFewFacesAreLeftAndALargeFaceStaysAbove() {
        Job job = new Job();
        Node root = new TreeBuilder(SPECKS, Octree.USUAL_LEAF, job).build();
        assertThat(job.totals()).containsEntry("nodes", 1L + 8 + 64);
        assertThat(trianglesOf(root)).containsExactly(3 * 512);
        assertThat(childrenOf(root, Vector3.Z_AXIS).stream()
                        .flatMap(child -> childrenOf(child, Vector3.Z_AXIS).stream()))
                .hasSize(64)
                .allMatch(leaf -> trianglesOf(leaf).size() == 24 && leaf.box().largestHalfSize() < 1);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "-1, 1, 1", "1, -1, 1", "1, 1, -1"})
    void theFarthestChildComesFirstAndTheNearestLast(double x, double y, double z) {
        Vector3 towardsEye = new Vector3(x, y, z);
        List<Double> heights =
                childrenOf(new TreeBuilder(SPECKS, Octree.USUAL_LEAF, new Job()).build(), towardsEye).stream()
                        .map(child -> towardsEye.dot(new Vector3(
                                child.box().middle(0),
                                child.box().middle(1),
                                child.box().middle(2))))
                        .toList();
        assertThat(heights).startsWith(Collections.min(heights)).endsWith(Collections.max(heights));
    }
}
