<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon" tilewidth="16" tileheight="16" tilecount="5" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0"/>
 <tile id="1"/>
 <tile id="2" type="door"/>
 <tile id="3" type="Water"/>
 <tile id="4" type="exit"/>
</tileset>
