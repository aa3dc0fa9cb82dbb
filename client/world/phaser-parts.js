/** What "phaser" stands for in the built page: only the members that it reads when it runs. */

// First: the renderer's files require each other in a cycle, which resolves only when it is entered here.
import Renderer from "phaser/src/renderer/index.js";

import constants from "phaser/src/const.js";
import CoreEvents from "phaser/src/core/events/index.js";
import Game from "phaser/src/core/Game.js";
import GameObject from "phaser/src/gameobjects/GameObject.js";
import BlendModes from "phaser/src/renderer/BlendModes.js";
import Scale from "phaser/src/scale/const/SCALE_MODE_CONST.js";
import SceneEvents from "phaser/src/scene/events/index.js";
import Scene from "phaser/src/scene/Scene.js";

// Every scene needs these plugins, which register themselves when they are loaded.
import "phaser/src/cameras/2d/CameraManager.js";
import "phaser/src/events/EventEmitter.js";
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/gameobjects/GameObjectCreator.js";
import "phaser/src/gameobjects/GameObjectFactory.js";
import "phaser/src/gameobjects/UpdateList.js";
import "phaser/src/scene/ScenePlugin.js";

export default {
  BlendModes,
  Core: { Events: CoreEvents },
  Game,
  GameObjects: { GameObject },
  Renderer,
  Scale,
  Scene,
  Scenes: { Events: SceneEvents },
  WEBGL: constants.WEBGL,
};
