package hsr.algorithm.meshlet;

import hsr.algorithm.meshlet.Meshlet.FrameWork;
import hsr.model.Counters;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LensRenderer;
import hsr.model.Renderer;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.OpenScreen;
import hsr.model.geometry.Projection;
import hsr.model.tile.SamplePatch;
import hsr.model.tile.SampleTable;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Draws the same tree onto samples that a lens has moved. Triangles stay straight on the undistorted screen, and each
 * tile finds its samples there through a grid of cells: the irregular z-buffer of Johnson, Lee, Burns and Mark, 2005.
 */
final class LensPipeline implements LensRenderer {
    /** The steps of a frame, on one thread's patches. */
    private static final class Steps {
        private final LensNode root;
        private final PatchDepths depths;
        private final PatchClusters clusters;
        private final IdImage image;
        private final Job job;
        private final Counters<FrameWork> work;
        private final Queue<LensNode> waiting = new PriorityQueue<>((a, b) -> Double.compare(a.nearest, b.nearest));

        void drawPatch(SamplePatch patch) {
            depths.moveTo(patch);
            await(root);
            while (!waiting.isEmpty()) {
                job.checkpoint();
                LensNode seen = waiting.remove();
                if (depths.hide(seen.extent)) {
                    work.add(FrameWork.NODES_HIDDEN);
                } else if (seen.node.cluster != null) {
                    clusters.draw(seen.node.cluster, seen);
                } else {
                    await(seen.children().first());
                    await(seen.children().second());
                }
            }
            depths.moveInto(image);
        }

        private void await(LensNode seen) {
            if (depths.mayHold(seen.extent)) {
                waiting.add(seen);
            }
        }

        Steps(LensNode root, Projection projection, IdImage image, Job job) {
            this.root = root;
            this.image = image;
            this.job = job;
            work = job.counters(FrameWork.class);
            depths = new PatchDepths(projection, work);
            clusters = new PatchClusters(depths, new PatchRasteriser(projection, root.screen, depths, work), work);
        }
    }

    private final Scene scene;
    private final Node tree;
    private final Renderer onGrid;

    LensPipeline(Scene scene, Node tree, Renderer onGrid) {
        this.scene = scene;
        this.tree = tree;
        this.onGrid = onGrid;
    }

    @Override
    public IdImage render(View view, Job job) {
        return onGrid.render(view, job);
    }

    @Override
    public IdImage render(View view, SamplePositions positions, Job job) {
        IdImage image = new IdImage(view);
        SampleTable table = SampleTable.of(view, positions);
        LensNode root = new LensNode(tree, new BoxTransform(view), new OpenScreen(scene, view));
        job.inParallel(table.patchCount(), () -> {
            Steps steps = new Steps(root, Projection.onDemand(scene, view), image, job);
            return index -> steps.drawPatch(table.patch(index));
        });
        return image;
    }
}
