package hsr.checking.scenes;

import hsr.harness.Shard;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Every ordered pair of triangles on the lattice of -1, 0 and 1 in each axis, those with no area too. Each is seen in a
 * parallel and a perspective view, whose samples pass through lattice points and whose planes hold the outer layers.
 */
public enum LatticePairs implements Generator {
    ALL;

    private static final int POINTS = 27;
    private static final List<List<Vector3>> TRIANGLES = triangles();

    public static final long COUNT = (long) TRIANGLES.size() * TRIANGLES.size();

    /** Near the golden section of the count, with which it has no factor in common. */
    private static final long STRIDE = 5_287_669;

    /** Samples are half a unit apart: in the second, on the nearest layer, which is 1 from the eye. */
    private static final List<View> VIEWS = List.of(
            View.of(new double[] {4, 0, 0, 0, 0, 4, 0, 0, 0, 0, -5, 0, 0, 0, 0, 5}, 5, 5),
            View.of(new double[] {4, 0, 0, 0, 0, 4, 0, 0, 0, 0, -10, 5, 0, 0, -5, 10}, 5, 5));

    private static List<List<Vector3>> triangles() {
        List<List<Vector3>> all = new ArrayList<>();
        for (int a = 0; a < POINTS; a++) {
            for (int b = a + 1; b < POINTS; b++) {
                for (int c = b + 1; c < POINTS; c++) {
                    all.add(List.of(point(a), point(b), point(c)));
                }
            }
        }
        return List.copyOf(all);
    }

    private static Vector3 point(int number) {
        int layer = number / 9;
        return new Vector3(number % 3 - 1, number / 3 % 3 - 1, layer - 1);
    }

    /** How many pairs a shard has. */
    public static long countIn(Shard shard) {
        return (COUNT - shard.number() + shard.count()) / shard.count();
    }

    /** A shard's pair at a position from 0. The pairs are shuffled, so any shard or its start is spread over all. */
    public static Draw draw(Shard shard, long position) {
        long first =
                (shard.number() - 1L) * (COUNT / shard.count()) + Math.min(shard.number() - 1L, COUNT % shard.count());
        return new Draw(ALL, (first + position) * STRIDE % COUNT);
    }

    @Override
    public String label() {
        return "lattice-pair";
    }

    @Override
    public int level() {
        return Kind.HARDEST_LEVEL;
    }

    @Override
    public boolean needsDoubles() {
        return false;
    }

    @Override
    public List<Specimen> specimens(long seed) {
        long pair = Math.floorMod(seed, COUNT);
        Scene scene = Scene.builder()
                .polygon(TRIANGLES.get((int) (pair / TRIANGLES.size())).toArray(Vector3[]::new))
                .polygon(TRIANGLES.get((int) (pair % TRIANGLES.size())).toArray(Vector3[]::new))
                .build();
        return VIEWS.stream().map(view -> new Specimen(scene, view)).toList();
    }
}
