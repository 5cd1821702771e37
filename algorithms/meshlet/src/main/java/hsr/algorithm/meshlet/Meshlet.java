package hsr.algorithm.meshlet;

import hsr.model.Counters;
import hsr.model.Counts;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LensAlgorithm;
import hsr.model.LensRenderer;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.geometry.Projection;
import hsr.model.geometry.SampleBox;
import hsr.model.tile.Tiling;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Draws clusters of triangles from the front, and leaves out those that a depth pyramid proves hidden. */
public final class Meshlet implements LensAlgorithm {
    /** The steps of a frame, on one thread's tiles. */
    private static final class Steps {
        private final SeenNode root;
        private final BoxTransform transform;
        private final Projection projection;
        private final KeyTile keys;
        private final DepthPyramid pyramid;
        private final ClusterRasteriser rasteriser;
        private final IdImage image;
        private final Job job;
        private final Counters<FrameWork> work;
        private final Queue<SeenNode> waiting = new PriorityQueue<>((a, b) -> Double.compare(a.nearest, b.nearest));

        void drawTile(SampleBox tile) {
            keys.moveTo(tile);
            pyramid.clear();
            await(root);
            while (!waiting.isEmpty()) {
                job.checkpoint();
                SeenNode seen = waiting.remove();
                if (isHidden(seen)) {
                    work.add(FrameWork.NODES_HIDDEN);
                } else if (seen.node.cluster != null) {
                    draw(seen.node.cluster, seen);
                } else {
                    SeenNode.Children children = seen.children(transform, projection);
                    await(children.first());
                    await(children.second());
                }
            }
            keys.moveInto(image);
            work.add(FrameWork.CLOSE_CALLS, keys.closeCalls());
        }

        private void await(SeenNode seen) {
            if (!seen.samples.within(keys.box()).isEmpty()) {
                waiting.add(seen);
            }
        }

        private boolean isHidden(SeenNode seen) {
            return pyramid.hides(seen.samples.within(keys.box()), seen.nearest);
        }

        private void draw(Cluster cluster, SeenNode seen) {
            long before = work.get(FrameWork.DEPTH_TESTS);
            if (seen.placed != null) {
                rasteriser.draw(cluster, seen.placed);
            } else {
                rasteriser.drawUnplaced(cluster, seen.triangles(projection));
            }
            job.workMap().add(seen.samples.within(keys.box()), work.get(FrameWork.DEPTH_TESTS) - before);
        }

        Steps(SeenNode root, BoxTransform transform, Projection projection, IdImage image, Job job) {
            this.root = root;
            this.transform = transform;
            this.projection = projection;
            this.image = image;
            this.job = job;
            work = job.counters(FrameWork.class);
            keys = new KeyTile(projection);
            pyramid = new DepthPyramid(keys);
            rasteriser = new ClusterRasteriser(projection, transform, keys, pyramid, work);
        }
    }

    enum BuildWork {
        @Counts("leaves of the tree")
        CLUSTERS
    }

    /** All are summed over the tiles. */
    enum FrameWork {
        @Counts("subtrees that the pyramid proved hidden in a tile")
        NODES_HIDDEN,
        @Counts("vertices of the drawn clusters")
        VERTICES_TRANSFORMED,
        @Counts("clusters drawn, summed over the tiles")
        CLUSTERS_DRAWN,
        @Counts("triangles, and blocks of them, that went to the exact rasteriser")
        FALLBACKS,
        @Counts("samples drawn, hidden or not")
        DEPTH_TESTS,
        @Counts("depth tests that the stored depth could not decide")
        CLOSE_CALLS
    }

    @Override
    public String name() {
        return "meshlet";
    }

    @Override
    public String summary() {
        return "draws clusters of triangles from the front, skipping those that a depth pyramid hides";
    }

    @Override
    public String departures() {
        return "no published method: it takes ideas from any, and every pixel is exact";
    }

    @Override
    public Map<String, String> counterMeanings() {
        return Counters.meaningsOf(BuildWork.class, FrameWork.class);
    }

    @Override
    public LensRenderer prepare(Scene scene, Job job) {
        Node tree = TreeBuilder.build(scene, job);
        Renderer onGrid = (view, frame) -> {
            IdImage image = new IdImage(view);
            BoxTransform transform = new BoxTransform(view);
            SeenNode root = new SeenNode(tree, transform, Projection.onDemand(scene, view));
            Tiling.deal(
                    view,
                    KeyTile.SIDE,
                    frame,
                    () -> new Steps(root, transform, Projection.onDemand(scene, view), image, frame)::drawTile);
            return image;
        };
        return new LensPipeline(scene, tree, onGrid);
    }
}
