/**
 * A modern pipeline, made exact. It is no published method, and takes ideas from any.
 *
 * <p><b>Sources.</b> Clusters that are culled against a depth pyramid are from Haar and Aaltonen, "GPU-driven rendering
 * pipelines", 2015; the pyramid is from Greene, Kass and Miller, "Hierarchical Z-buffer visibility", 1993. Keeping
 * depth and id in one 64-bit word is from Karis, Stubbe and Wihlidal, "A deep dive into Nanite virtualized geometry",
 * 2021. Edge functions are from Pineda, "A parallel algorithm for polygon rasterization", 1988.
 *
 * <p><b>Steps.</b> Once for the scene: divide the triangles into clusters of up to 128, each with its own packed
 * vertices, under a tree of boxes. For each tile of the image:
 *
 * <ol>
 *   <li>Walk the tree from the front, and leave out each box that is out of view or behind the depth pyramid:
 *       {@code Meshlet.Steps}.
 *   <li>Transform a cluster's vertices, with one error bound for all of them: {@code BoxTransform}.
 *   <li>Set up only the triangles whose boxes hold a sample. Draw tiny ones sample by sample, small ones through
 *       coverage masks, and large ones in blocks: {@code ClusterRasteriser}.
 *   <li>Keep the least key at each sample: {@code KeyTile}.
 * </ol>
 *
 * <p>Through a lens the same tree is drawn onto samples that lie off the grid: {@code LensPipeline}.
 *
 * <p>Whatever a bound leaves in doubt goes to the model's exact rasteriser and depth order. Nothing that depends on the
 * view is kept between frames, and there is no level of detail.
 *
 * <p><b>Cost.</b> Building takes n log n. A frame grows with the clusters that are not hidden, and with the samples.
 */
@NullMarked
package hsr.algorithm.meshlet;

import org.jspecify.annotations.NullMarked;
